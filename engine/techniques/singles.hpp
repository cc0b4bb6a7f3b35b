#pragma once

#include "engine/techniques/position.hpp"

namespace ninefold {

/// Calls `visit(cell, digit)` for each digit with one place in the house. It may place the digit.
template <class Visit>
void for_each_hidden_single(const Position& position, const House& house, const Visit& visit) {
  const std::span<const Cell> cells = position.geometry().cells_of(house);
  DigitSet once;
  DigitSet twice;
  for (const Cell cell : cells) {
    twice |= once & position.candidates(cell);
    once |= position.candidates(cell);
  }
  const DigitSet lone = once - twice;
  if (lone.empty()) {
    return;
  }
  for (const Cell cell : cells) {
    for (const Digit digit : position.candidates(cell) & lone) {
      visit(cell, digit);
    }
  }
}

/// The cells that a single would fill now. A cell may be in several of the sets.
struct OpenSingles {
  CellSet last_in_house;
  CellSet in_region;  ///< Hidden in a box or a piece.
  CellSet in_line;    ///< Hidden in a row, a column or a diagonal.
  CellSet naked;
};

[[nodiscard]] OpenSingles open_singles(const Position& position);

/// Places hidden singles until none is left, without making steps of them. Returns whether there
/// were any.
bool place_hidden_singles(Position& position);

}  // namespace ninefold
