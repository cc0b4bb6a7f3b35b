#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "engine/digit.hpp"

namespace ninefold::formats {

/// What a player has written in one cell. A given's cell has nothing but a colour.
struct CellProgress {
  std::optional<Digit> digit;
  DigitSet corner;
  DigitSet centre;
  DigitSet ruled_out;
  int colour = 0;  ///< 1 to 9, or 0 for none.

  friend bool operator==(const CellProgress&, const CellProgress&) = default;
};

/// How far a player has come with a puzzle. Only a link has a place for it.
struct Progress {
  std::vector<CellProgress> cells;  ///< One for each cell of the puzzle.
  std::chrono::seconds time{};

  friend bool operator==(const Progress&, const Progress&) = default;
};

}  // namespace ninefold::formats
