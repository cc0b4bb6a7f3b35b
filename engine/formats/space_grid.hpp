#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "engine/formats/entry.hpp"

namespace ninefold::formats {

/// Holds back lines that may be a 9×9 grid with a space for each blank and no borders. One such
/// line says nothing: only a run of exactly nine shows that its spaces are not gaps.
class SpaceGrid {
public:
  struct Line {
    LineNumber number = 0;
    std::string text;
  };

  /// Takes every plain line in turn, and says whether it keeps this one.
  bool hold(LineNumber line, std::string_view text);
  /// The lines that were held, with dots for blanks if they are a grid.
  std::vector<Line> release();

  [[nodiscard]] bool empty() const { return held_.empty(); }

private:
  std::vector<Line> held_;
  bool run_too_long_ = false;
};

}  // namespace ninefold::formats
