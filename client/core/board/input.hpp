#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "engine/cell.hpp"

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

}  // namespace input

using Input =
    std::variant<input::Pick, input::Arrow, input::SelectAll, input::Deselect, input::Press,
                 input::Erase, input::SetMode, input::Arm, input::Undo, input::Redo>;

}  // namespace ninefold::client
