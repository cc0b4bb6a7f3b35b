#include "engine/generator/adjacency.hpp"

namespace ninefold {

Adjacency::Adjacency(int size) : neighbours_(size * size) {
  const auto join = [this](int a, int b) {
    neighbours_[a].insert(Cell(b));
    neighbours_[b].insert(Cell(a));
  };
  for (int i = 0; i < size * size; ++i) {
    if (i % size > 0) {
      join(i, i - 1);
    }
    if (i >= size) {
      join(i, i - size);
    }
  }
}

CellSet Adjacency::around(const CellSet& shape) const {
  CellSet reached;
  for (const Cell cell : shape) {
    reached |= around(cell);
  }
  return reached - shape;
}

bool Adjacency::connected(const CellSet& shape) const {
  CellSet left = shape;
  for (CellSet edge{shape.front()}; !edge.empty(); edge = around(edge) & left) {
    left -= edge;
  }
  return left.empty();
}

}  // namespace ninefold
