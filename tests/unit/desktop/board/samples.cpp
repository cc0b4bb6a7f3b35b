#include "tests/unit/desktop/board/samples.hpp"

#include <utility>

namespace ninefold::desktop::samples {
namespace {

/// Cuts each square of four cells into cages in one of three ways, and leaves the odd row and
/// column of a 9×9 grid as single cells.
std::vector<Cage> cages_for(int size) {
  const Layout plain = Layout::classic(size);
  const Grid digits = solution(size);
  std::vector<Cage> cages;
  CellSet uncaged = plain.cells();
  const auto add = [&](const CellSet& cells) {
    DigitSet inside;
    for (const Cell cell : cells) {
      inside.insert(*digits[cell]);
    }
    if (inside.size() == cells.size()) {
      cages.push_back({.sum = inside.sum(), .cells = cells});
      uncaged -= cells;
    }
  };
  for (int row = 0; row + 1 < size; row += 2) {
    for (int column = 0; column + 1 < size; column += 2) {
      const auto at = [&](int down, int right) {
        return plain.cell_at(row + down, column + right);
      };
      switch ((row + column) / 2 % 3) {
        case 0: add({at(0, 0), at(0, 1), at(1, 0), at(1, 1)}); break;
        case 1: add({at(0, 1), at(1, 0), at(1, 1)}); break;
        default: add({at(0, 0), at(0, 1)}); break;
      }
    }
  }
  for (const Cell cell : uncaged) {
    add({cell});
  }
  return cages;
}

/// Each pair of rows is cut in two by a step.
std::vector<int> pieces_for(int size) {
  std::vector<int> pieces;
  for (int row = 0; row < size; ++row) {
    const int step = row % 2 == 0 ? size / 2 + 1 : size - size / 2 - 1;
    for (int column = 0; column < size; ++column) {
      const bool paired = row / 2 * 2 + 1 < size;
      pieces.push_back(row / 2 * 2 + (paired && column >= step ? 1 : 0));
    }
  }
  return pieces;
}

}  // namespace

Grid solution(int size) {
  const Layout plain = Layout::classic(size);
  Grid grid(size);
  for (const Cell cell : plain.cells()) {
    const int row = plain.row_of(cell);
    const int shift = row % plain.box_height() * plain.box_width() + row / plain.box_height();
    grid.set(cell, Digit((plain.column_of(cell) + shift) % size + 1));
  }
  return grid;
}

Layout layout(int size, Variant variant) {
  LayoutPlan plan{.size = size, .diagonals = variant == Variant::x};
  if (variant == Variant::jigsaw) {
    plan.regions = pieces_for(size);
  } else if (variant == Variant::killer) {
    plan.cages = cages_for(size);
  }
  return *Layout::make(std::move(plan));
}

Puzzle puzzle(int size, Variant variant) {
  Puzzle sample{.layout = layout(size, variant)};
  const Grid digits = solution(size);
  for (const Cell cell : sample.layout.cells()) {
    if ((sample.layout.row_of(cell) + sample.layout.column_of(cell)) % 3 == 0) {
      sample.givens.set(cell, digits[cell]);
    }
  }
  return sample;
}

}  // namespace ninefold::desktop::samples
