#include "client/core/enter/editor.hpp"

#include <algorithm>
#include <utility>

#include "engine/overloaded.hpp"

namespace ninefold::client {

void Editor::apply(const Input& input) {
  wrapped_ = false;
  std::visit(Overloaded{
                 [&](const input::Pick& pick) { selection_.pick(pick.cell, pick.picking); },
                 [&](const input::Arrow& arrow) {
                   selection_.move(arrow, Layout::classic(sketch_.size()));
                 },
                 [&](input::SelectAll) { selection_.assign(sketch_.givens().cells()); },
                 [&](input::Deselect) { selection_.assign({}); },
                 [&](const input::Press& press) { type(press.digit); },
                 [&](input::Erase) {
                   Sketch erased = sketch_;
                   for (const Cell cell : selection_.cells()) {
                     erased.set(cell, std::nullopt);
                   }
                   change_to(std::move(erased));
                 },
                 [&](input::Undo) { travel(done_, undone_); },
                 [&](input::Redo) { travel(undone_, done_); },
                 [](const auto& /*about_notes*/) {},
             },
             input);
}

void Editor::type(std::optional<Digit> digit) {
  const std::optional<Cell> cursor = selection_.cursor();
  if (!cursor || (digit && digit->value() > sketch_.size())) {
    return;
  }
  Sketch typed = sketch_;
  typed.set(*cursor, digit);
  change_to(std::move(typed));
  move_to(cursor->index() + 1);
  wrapped_ = (cursor->index() + 1) % sketch_.size() == 0;
}

void Editor::backspace() {
  const std::optional<Cell> cursor = selection_.cursor();
  if (cursor && selection_.cells().size() == 1 && !sketch_.givens()[*cursor]) {
    move_to(cursor->index() - 1);
  }
  apply(input::Erase{});
}

void Editor::end_row() {
  const std::optional<Cell> cursor = selection_.cursor();
  if (!std::exchange(wrapped_, false) && cursor) {
    move_to((cursor->index() / sketch_.size() + 1) * sketch_.size());
  }
}

std::optional<Misfit> Editor::draw_piece() {
  Sketch drawn = sketch_;
  const std::optional<Misfit> misfit = drawn.add_piece(selection_.cells());
  return keep_drawing(std::move(drawn), misfit);
}

std::optional<Misfit> Editor::draw_cage(int sum) {
  Sketch drawn = sketch_;
  const std::optional<Misfit> misfit = drawn.add_cage({sum, selection_.cells()});
  return keep_drawing(std::move(drawn), misfit);
}

void Editor::rub_out() {
  Sketch rubbed = sketch_;
  rubbed.rub_out(selection_.cells());
  change_to(std::move(rubbed));
}

void Editor::set_variant(Variant variant) {
  if (variant != sketch_.variant()) {
    Sketch varied = sketch_;
    varied.set_rules(Sketch::Rules::of(variant));
    change_to(std::move(varied));
  }
}

void Editor::replace(Sketch sketch) {
  change_to(std::move(sketch));
  move_to(0);
}

void Editor::change_to(Sketch sketch) {
  if (sketch != sketch_) {
    done_.push_back({std::exchange(sketch_, std::move(sketch)), selection_});
    undone_.clear();
  }
}

void Editor::travel(std::vector<Moment>& from, std::vector<Moment>& to) {
  if (!from.empty()) {
    to.push_back({std::exchange(sketch_, std::move(from.back().sketch)),
                  std::exchange(selection_, from.back().selection)});
    from.pop_back();
  }
}

std::optional<Misfit> Editor::keep_drawing(Sketch drawn, std::optional<Misfit> misfit) {
  if (!misfit) {
    change_to(std::move(drawn));
    const CellSet undrawn = sketch_.undrawn();
    move_to(undrawn.empty() ? 0 : undrawn.front().index());
  }
  return misfit;
}

// The cursor stops at the ends, so that one key too many does not write over the first row.
void Editor::move_to(int index) {
  selection_.pick(Cell(std::clamp(index, 0, sketch_.givens().cell_count() - 1)), Picking::replace);
  wrapped_ = false;
}

}  // namespace ninefold::client
