#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/formats/line_reader.hpp"
#include "engine/formats/text_source.hpp"

namespace ninefold::formats {

/// Streams through one XML document of the OpenSudoku app, a game at a time.
class OpenSudokuReader {
public:
  static bool opens(std::string_view line);

  OpenSudokuReader(TextSource& source, LineReader& lines) : source_(source), lines_(lines) {}

  /// Reads up to the end of the next tag. False once the document is over.
  bool step();

private:
  std::optional<std::string> read_tag();
  bool skip_past(std::string_view end);
  bool take_tag(LineNumber line, const std::string& tag);
  bool give_up(LineNumber line, std::string_view cause);

  TextSource& source_;
  LineReader& lines_;
  int depth_ = 0;
};

}  // namespace ninefold::formats
