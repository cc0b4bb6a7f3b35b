#pragma once

#include <array>
#include <span>

#include "client/core/board/marks.hpp"
#include "engine/grid.hpp"
#include "engine/layout.hpp"

namespace ninefold::client {

/// What a player's notes claim.
///
/// Centre notes list all that a cell can hold. Corner notes may do the same, or may mark the few
/// places of a digit in a box and say nothing of the other digits (Snyder notation). They claim
/// only what they would claim read either way.
class NoteReading {
public:
  /// The marks, one for each cell, must outlive it.
  NoteReading(Layout layout, std::span<const Marks> marks);

  /// The digits that the player has said a blank cell cannot hold.
  [[nodiscard]] DigitSet excluded(Cell cell) const;
  /// Whether what is written in a blank cell is false on every reading.
  [[nodiscard]] bool mistaken(Cell cell, const Grid& solution) const;

private:
  [[nodiscard]] const Marks& at(Cell cell) const { return marks_[cell.index()]; }

  Layout layout_;
  std::span<const Marks> marks_;
  /// For each region, the digits that are a corner note in one of its blanks.
  std::array<DigitSet, max_size> cornered_{};
  /// The notes are so complete that they can only be lists of candidates.
  bool lists_ = true;
};

}  // namespace ninefold::client
