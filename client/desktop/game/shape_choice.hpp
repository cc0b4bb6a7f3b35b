#pragma once

#include <functional>

#include "client/desktop/widgets/segmented.hpp"
#include "engine/kind.hpp"

namespace ninefold::desktop {

/// The two controls that choose a variant and a size. Their owner lays them out.
class ShapeChoice {
public:
  explicit ShapeChoice(const std::function<void()>& chosen);

  [[nodiscard]] PuzzleKind at_level(Level level) const;
  /// Ignores the level.
  void set_kind(PuzzleKind kind) const;

  Segmented* const variant;
  Segmented* const size;
};

}  // namespace ninefold::desktop
