#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "client/core/board/marks.hpp"
#include "engine/techniques/step.hpp"

namespace ninefold::client {

/// What a digit does to the selected cells. In `colour`, the digits 1 to 9 name the colours.
enum class Mode : std::uint8_t { digit, corner, centre, colour };

/// How a cell joins the selection.
enum class Picking : std::uint8_t {
  replace,  ///< A click or an arrow.
  extend,   ///< A drag, or Shift and an arrow.
  toggle,   ///< Ctrl and a click.
};

/// Everything that a player can do to a board, free of keys and pixels.
namespace input {

/// With a digit armed, `replace` also presses that digit.
struct Pick {
  Cell cell;
  Picking picking = Picking::replace;
};

/// Moves the cursor, wrapping at the edges.
struct Arrow {
  int rows = 0;
  int columns = 0;
  Picking picking = Picking::replace;
};

struct SelectAll {};

/// Clears the selection and the armed digit.
struct Deselect {};

/// Puts a digit, note or colour in the selected cells, or takes it out if all of them have it.
/// A digit for cells that see each other can only be meant as a corner note, and becomes one.
/// Under automatic candidates, a note strikes that candidate out, or brings it back.
struct Press {
  Digit digit;
  std::optional<Mode> mode;  ///< For this press alone, as with Shift or Ctrl.
};

/// Takes one layer from the selected cells: that of the mode if they have any, and otherwise the
/// first of digits, notes and colours that they have.
struct Erase {};

struct SetMode {
  Mode mode = Mode::digit;
};

/// Digit-first entry: each cell picked from now on gets this digit. Nothing ends it.
struct Arm {
  std::optional<Digit> digit;
};

struct Undo {};
struct Redo {};

/// Many changes as one step of undo, such as a hint's. It ignores the selection and the mode.
struct Deduce {
  /// Digits to place or erase. Fixed cells are left alone.
  std::vector<Entry> entries;
  /// Ruled out, and taken from the notes.
  std::vector<Candidate> removals;
  /// No longer ruled out, and put back among the cell's notes if it has any.
  std::vector<Candidate> restorations;

  /// What a step places and removes.
  static Deduce of(const Step& step);
};

/// Takes out all that the player has written, as one step of undo.
struct Restart {};

}  // namespace input

using Input = std::variant<input::Pick, input::Arrow, input::SelectAll, input::Deselect,
                           input::Press, input::Erase, input::SetMode, input::Arm, input::Undo,
                           input::Redo, input::Deduce, input::Restart>;

}  // namespace ninefold::client
