#include "client/core/board/selection.hpp"

namespace ninefold::client {

std::optional<Cell> Selection::cursor() const {
  return cells_.empty() ? std::nullopt : std::optional(cursor_);
}

void Selection::pick(Cell cell, Picking picking) {
  cursor_ = cell;
  if (picking == Picking::replace) {
    cells_ = {cell};
  } else if (picking == Picking::toggle && cells_.contains(cell)) {
    cells_.erase(cell);
  } else {
    cells_.insert(cell);
  }
}

void Selection::move(const input::Arrow& arrow, const Layout& layout) {
  if (cells_.empty()) {
    pick(cursor_, Picking::replace);
    return;
  }
  const auto wrapped = [size = layout.size()](int line) { return (line % size + size) % size; };
  pick(layout.cell_at(wrapped(layout.row_of(cursor_) + arrow.rows),
                      wrapped(layout.column_of(cursor_) + arrow.columns)),
       arrow.picking);
}

}  // namespace ninefold::client
