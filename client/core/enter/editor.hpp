#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "client/core/board/selection.hpp"
#include "client/core/enter/sketch.hpp"

namespace ninefold::client {

/// Copies a puzzle in the way that one types a text: the cursor moves on with each cell, and every
/// change can be undone, even one that replaced the whole puzzle.
class Editor {
public:
  Editor() : Editor(Sketch()) {}
  /// With nothing to undo.
  explicit Editor(Sketch sketch) : sketch_(std::move(sketch)) {
    selection_.pick(Cell(0), Picking::replace);
  }

  [[nodiscard]] const Sketch& sketch() const { return sketch_; }
  [[nodiscard]] const Selection& selection() const { return selection_; }
  [[nodiscard]] bool can_undo() const { return !done_.empty(); }

  /// Selects, undoes and redoes as on any board. A digit is typed, and erasing leaves the cursor.
  void apply(const Input& input);

  /// Writes a digit or a blank under the cursor, and moves on in reading order.
  void type(std::optional<Digit> digit);
  /// Empties the cell under the cursor or, if that is empty, steps back and empties that one.
  void backspace();
  /// Moves to the start of the next row, unless typing has just arrived there by itself.
  void end_row();

  /// Makes the selected cells a piece, or a cage, and moves to the first cell that has none.
  std::optional<Misfit> draw_piece();
  std::optional<Misfit> draw_cage(int sum);
  /// Takes away the pieces or cages of the selected cells.
  void rub_out();

  void set_variant(Variant variant);
  /// Starts on another puzzle, or on a blank one.
  void replace(Sketch sketch);

private:
  struct Moment {
    Sketch sketch;
    Selection selection;
  };

  void change_to(Sketch sketch);
  void travel(std::vector<Moment>& from, std::vector<Moment>& to);
  std::optional<Misfit> keep_drawing(Sketch drawn, std::optional<Misfit> misfit);
  void move_to(int index);

  Sketch sketch_;
  Selection selection_;
  bool wrapped_ = false;
  std::vector<Moment> done_;
  std::vector<Moment> undone_;
};

}  // namespace ninefold::client
