#pragma once

#include <vector>

#include "engine/cell.hpp"

namespace ninefold {

/// Which cells of a square grid share a side.
class Adjacency {
public:
  explicit Adjacency(int size);

  [[nodiscard]] const CellSet& around(Cell cell) const { return neighbours_[cell.index()]; }
  /// The cells outside a shape that share a side with it.
  [[nodiscard]] CellSet around(const CellSet& shape) const;
  /// Whether a shape that is not empty is all in one piece.
  [[nodiscard]] bool connected(const CellSet& shape) const;

private:
  std::vector<CellSet> neighbours_;
};

}  // namespace ninefold
