#pragma once

#include "client/desktop/board/board_widget.hpp"
#include "client/desktop/game/game_page.hpp"
#include "engine/generator/generator.hpp"
#include "tests/support/qt/player.hpp"

namespace ninefold::desktop {

/// A player alone with a puzzle that is the same in every run.
class Solo : public testing::Test, public Player {
protected:
  void deal(PuzzleKind kind = {.level = Level::hard});

  [[nodiscard]] BoardWidget& view() const { return reach<BoardWidget>("the board"); }
  [[nodiscard]] const CellPicture& shown(Cell cell) const { return view().picture()[cell]; }
  [[nodiscard]] const client::Game& game() const { return *reach<GamePage>("the game").game(); }
  [[nodiscard]] Digit truth(Cell cell) const { return *made.solution[cell]; }
  /// A wrong digit that clashes with nothing.
  [[nodiscard]] Candidate decoy() const;

  void select(Cell cell, Qt::KeyboardModifiers modifiers = {});
  void write(Candidate what, Qt::KeyboardModifiers modifiers = {});
  /// Types the solution into the blanks.
  void fill();
  /// Asks for a hint, and for its two further steps.
  void hear_whole_hint();

  GeneratedPuzzle made;
};

}  // namespace ninefold::desktop
