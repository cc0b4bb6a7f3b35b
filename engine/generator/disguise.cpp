#include "engine/generator/disguise.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

namespace ninefold {
namespace {

/// Where each row, column or block goes.
using Order = std::vector<int>;

bool toss(Random& random) {
  return random.below(2) == 1;
}

Order straight_order(int count) {
  Order order(count);
  std::iota(order.begin(), order.end(), 0);
  return order;
}

Order any_order(int count, Random& random) {
  Order order = straight_order(count);
  random.shuffle(order);
  return order;
}

Order reversed_or_not(Order order, Random& random) {
  if (toss(random)) {
    std::ranges::reverse(order);
  }
  return order;
}

// Lines that were equally far from opposite edges still are.
Order balanced_order(int count, Random& random) {
  const Order pairs = any_order(count / 2, random);
  Order order = straight_order(count);
  for (int i = 0; i < count / 2; ++i) {
    order[i] = toss(random) ? pairs[i] : count - 1 - pairs[i];
    order[count - 1 - i] = count - 1 - order[i];
  }
  return order;
}

Order order_in_blocks(int size, int block_size, Random& random) {
  Order order;
  for (const int block : any_order(size / block_size, random)) {
    for (const int line : any_order(block_size, random)) {
      order.push_back(block * block_size + line);
    }
  }
  return order;
}

Order balanced_order_in_blocks(int size, int block_size, Random& random) {
  const Order blocks = balanced_order(size / block_size, random);
  Order order(size);
  for (int first = 0; 2 * first + block_size <= size; first += block_size) {
    const bool middle = 2 * first + block_size == size;
    const Order lines = middle ? balanced_order(block_size, random) : any_order(block_size, random);
    for (int i = 0; i < block_size; ++i) {
      order[first + i] = blocks[first / block_size] * block_size + lines[i];
      order[size - 1 - first - i] = size - 1 - order[first + i];
    }
  }
  return order;
}

bool keeps_blocks(const Order& order, int block_size) {
  for (int i = 0; i < std::ssize(order); ++i) {
    if (order[i] / block_size != order[i - i % block_size] / block_size) {
      return false;
    }
  }
  return true;
}

struct LineOrders {
  Order rows;
  Order columns;
};

// The diagonals stay diagonals only if the columns move as the rows do, or as their mirror image.
LineOrders orders_keeping_diagonals(const Layout& layout, Random& random) {
  Order order;
  do {
    order = balanced_order_in_blocks(layout.size(), layout.box_height(), random);
  } while (!keeps_blocks(order, layout.box_width()));
  return {.rows = order, .columns = reversed_or_not(order, random)};
}

LineOrders line_orders(const Layout& layout, Random& random) {
  const int size = layout.size();
  switch (layout.variant()) {
    case Variant::classic:
      return {.rows = order_in_blocks(size, layout.box_height(), random),
              .columns = order_in_blocks(size, layout.box_width(), random)};
    case Variant::x: return orders_keeping_diagonals(layout, random);
    case Variant::jigsaw:
    case Variant::killer: break;
  }
  // Pieces and cages stay connected only if the grid moves as a whole.
  return {.rows = reversed_or_not(straight_order(size), random),
          .columns = reversed_or_not(straight_order(size), random)};
}

}  // namespace

Disguise::Disguise() {
  for (int i = 0; i < max_cells; ++i) {
    cells_[i] = Cell(i);
  }
  for (int i = 0; i < max_size; ++i) {
    digits_[i] = Digit(i + 1);
  }
}

Disguise::Disguise(const Layout& layout, Random& random) : Disguise() {
  const auto [rows, columns] = line_orders(layout, random);
  const bool may_transpose = !layout.has_boxes() || layout.box_width() == layout.box_height();
  const bool transposed = may_transpose && toss(random);
  for (const Cell cell : layout.cells()) {
    const int row = rows[layout.row_of(cell)];
    const int column = columns[layout.column_of(cell)];
    cells_[cell.index()] =
        Cell(transposed ? column * layout.size() + row : row * layout.size() + column);
  }

  // Sums survive only one relabelling: counting the digits from the top.
  const std::span digits = std::span(digits_).first(layout.size());
  if (layout.cages().empty()) {
    random.shuffle(digits);
  } else if (toss(random)) {
    std::ranges::reverse(digits);
  }
}

CellSet Disguise::operator()(const CellSet& cells) const {
  CellSet moved;
  for (const Cell cell : cells) {
    moved.insert((*this)(cell));
  }
  return moved;
}

Grid Disguise::operator()(const Grid& grid) const {
  Grid moved = grid;
  for (const Cell cell : grid.cells()) {
    const auto digit = grid[cell];
    moved.set((*this)(cell), digit ? std::optional((*this)(*digit)) : std::nullopt);
  }
  return moved;
}

Puzzle Disguise::operator()(const Puzzle& puzzle) const {
  const Layout& layout = puzzle.layout;
  if (layout.has_boxes() && layout.cages().empty()) {
    return {.layout = layout, .givens = (*this)(puzzle.givens)};
  }
  LayoutPlan plan = layout.plan();
  for (const Cell cell : layout.cells()) {
    plan.regions[(*this)(cell).index()] = layout.region_of(cell);
  }
  const bool from_the_top = digits_.front() != Digit(1);
  for (Cage& cage : plan.cages) {
    cage.cells = (*this)(cage.cells);
    cage.sum = from_the_top ? cage.cells.size() * (layout.size() + 1) - cage.sum : cage.sum;
  }
  return {.layout = *Layout::make(std::move(plan)), .givens = (*this)(puzzle.givens)};
}

Disguise Disguise::inverse() const {
  Disguise undo;
  for (int i = 0; i < max_cells; ++i) {
    undo.cells_[cells_[i].index()] = Cell(i);
  }
  for (int i = 0; i < max_size; ++i) {
    undo.digits_[digits_[i].index()] = Digit(i + 1);
  }
  return undo;
}

}  // namespace ninefold
