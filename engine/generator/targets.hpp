#pragma once

#include "engine/kind.hpp"

namespace ninefold {

/// Whole numbers from `lowest` to `highest`, both included.
struct Range {
  int lowest = 0;
  int highest = 0;
};

/// Every level up to this one can be generated, and none above it.
[[nodiscard]] Level hardest_level(int size, Variant variant);

/// With fewer givens than this, no puzzle is graded easy.
[[nodiscard]] int fewest_easy_clues(int size, Variant variant);

/// The givens of an easy or a medium puzzle. Harder ones have as few as their level allows.
[[nodiscard]] Range clue_range(PuzzleKind kind);

/// The Grade::effort that puzzles of one kind keep to, so that each feels like the next. Its top is
/// under 1.5 times its bottom, and below the band of the next level.
[[nodiscard]] Range effort_band(PuzzleKind kind);

}  // namespace ninefold
