#include "engine/techniques/geometry.hpp"

#include <bit>
#include <utility>

namespace ninefold {

Geometry::Geometry(Layout layout) : layout_(std::move(layout)) {
  house_cells_.reserve(layout_.houses().size() * layout_.size());
  for (const House& house : layout_.houses()) {
    for (const Cell cell : house.cells) {
      house_cells_.push_back(cell);
    }
  }
}

CellSet Geometry::cells_at(const House& house, unsigned slots) const {
  CellSet cells;
  for (; slots != 0; slots &= slots - 1) {
    cells.insert(cells_of(house)[std::countr_zero(slots)]);
  }
  return cells;
}

}  // namespace ninefold
