#include "tests/integration/desktop/game/solo.hpp"

#include <stdexcept>

namespace ninefold::desktop {

void Solo::deal(PuzzleKind kind) {
  made = *generate(Specification::of(kind), "solo");
  shell().play(client::GameState::fresh(made.puzzle, kind.level));
  require("the solver", [&] { return game().analysis() != nullptr; });
}

Candidate Solo::decoy() const {
  for (const Cell cell : blanks()) {
    if (const DigitSet wrong = game().board().candidates(cell) - DigitSet{truth(cell)};
        !wrong.empty()) {
      return {cell, wrong.front()};
    }
  }
  throw std::logic_error("Every blank has one candidate");
}

void Solo::select(Cell cell, Qt::KeyboardModifiers modifiers) {
  BoardWidget& widget = view();
  click_at(widget, [&] { return widget.cell_rect(cell).topLeft() + QPoint(2, 2); }, modifiers);
}

void Solo::write(Candidate what, Qt::KeyboardModifiers modifiers) {
  select(what.cell);
  press(static_cast<Qt::Key>(what.digit.symbol()), modifiers);
}

void Solo::fill() {
  for (const Cell cell : made.puzzle.givens.blanks()) {
    if (shown(cell).digit != truth(cell)) {
      write({cell, truth(cell)});
    }
  }
}

void Solo::hear_whole_hint() {
  for (int step = 0; step < 3; ++step) {
    press(Qt::Key_H);
  }
  await("Step 3 of 3");
}

}  // namespace ninefold::desktop
