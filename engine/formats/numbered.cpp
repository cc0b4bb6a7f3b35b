#include "engine/formats/numbered.hpp"

#include <utility>

#include <fmt/core.h>

#include "engine/formats/cells.hpp"
#include "engine/formats/entry.hpp"

namespace ninefold::formats {
namespace {

// A long list of classic puzzles then shares one layout.
Result<Layout> layout_of(LayoutPlan plan) {
  if (is_size(plan.size) && !plan.diagonals && plan.cages.empty()) {
    Layout classic = Layout::classic(plan.size);
    if (plan.regions.empty() || plan.regions == classic.plan().regions) {
      return classic;
    }
  }
  return Layout::make(std::move(plan));
}

}  // namespace

std::vector<int> numbers_of(const Grid& grid) {
  std::vector<int> numbers(grid.cell_count());
  for (const Cell cell : grid.filled()) {
    numbers[cell.index()] = grid[cell]->value();
  }
  return numbers;
}

std::vector<int> cage_numbers(const Layout& layout) {
  std::vector<int> numbers(layout.cell_count());
  int number = 0;
  for (const Cage& cage : layout.cages()) {
    ++number;
    for (const Cell cell : cage.cells) {
      numbers[cell.index()] = number;
    }
  }
  return numbers;
}

std::vector<int> box_numbers(int height, int width) {
  const int size = height * width;
  std::vector<int> boxes(size * size);
  for (int i = 0; i < size * size; ++i) {
    boxes[i] = i / size / height * height + i % size / width;
  }
  return boxes;
}

Result<Puzzle> puzzle_of_numbers(LayoutPlan plan, std::span<const int> givens) {
  const auto layout = layout_of(std::move(plan));
  if (!layout) {
    return layout.error();
  }
  const int size = layout->size();
  if (std::ssize(givens) != layout->cell_count()) {
    return malformed(fmt::format("the givens have {} cells; a {}×{} puzzle has {}", givens.size(),
                                 size, size, layout->cell_count()));
  }
  Puzzle puzzle{*layout};
  for (const Cell cell : layout->cells()) {
    const int number = givens[cell.index()];
    if (number < 0 || number > size) {
      return malformed(fmt::format("{} at {} is not a digit of a {}×{} puzzle", number,
                                   layout->name_of(cell), size, size));
    }
    if (number > 0) {
      puzzle.givens.set(cell, Digit(number));
    }
  }
  return puzzle;
}

}  // namespace ninefold::formats
