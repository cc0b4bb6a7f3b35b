#pragma once

#include <span>
#include <vector>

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

/// A digit that can be placed at sight: a hidden single, a naked single or a cage's remainder.
struct Single {
  Candidate candidate;
  Technique technique = Technique::naked_single;
  const House* house = nullptr;  ///< Where a hidden single is hidden.
};

/// Replaces `singles` with those that are open, once for each reason.
void list_singles(const Position& position, std::vector<Single>& singles);

/// Whether the single is hidden in a house that has no other blank.
[[nodiscard]] bool completes_house(const Position& position, const Single& single);

/// Places hidden singles until none is left, without making steps of them. Returns whether there
/// were any.
bool place_hidden_singles(Position& position);

}  // namespace ninefold
