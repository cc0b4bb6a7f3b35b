#pragma once

#include <array>

#include "engine/puzzle.hpp"
#include "engine/random.hpp"

namespace ninefold {

/// A relabelling of digits and a rearrangement of cells that turns a puzzle into one that looks
/// different and is solved by the same steps.
class Disguise {
public:
  /// Changes nothing.
  Disguise();
  /// Drawn from the symmetries that `layout` allows.
  Disguise(const Layout& layout, Random& random);

  [[nodiscard]] Cell operator()(Cell cell) const { return cells_[cell.index()]; }
  [[nodiscard]] Digit operator()(Digit digit) const { return digits_[digit.index()]; }
  [[nodiscard]] CellSet operator()(const CellSet& cells) const;
  [[nodiscard]] Grid operator()(const Grid& grid) const;
  [[nodiscard]] Puzzle operator()(const Puzzle& puzzle) const;

  /// The disguise that undoes this one.
  [[nodiscard]] Disguise inverse() const;

private:
  std::array<Cell, max_cells> cells_;
  std::array<Digit, max_size> digits_;
};

}  // namespace ninefold
