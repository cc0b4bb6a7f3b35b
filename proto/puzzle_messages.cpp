#include "proto/puzzle_messages.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "engine/phrase.hpp"

namespace ninefold::proto {
namespace {

// The wire's enumerations follow the engine's order, after the 0 that means "left out".
static_assert(wire::LEVEL_MASTER == static_cast<int>(Level::master) + 1);
static_assert(wire::VARIANT_KILLER == static_cast<int>(Variant::killer) + 1);

int byte_value(char byte) {
  return static_cast<std::uint8_t>(byte);
}

// Far above any size or sum, and safe as an int.
int bounded(std::uint32_t number) {
  return static_cast<int>(std::min<std::uint32_t>(number, 1'000'000));
}

}  // namespace

wire::Level to_wire(Level level) {
  return static_cast<wire::Level>(static_cast<int>(level) + 1);
}

wire::PuzzleKind to_wire(PuzzleKind kind) {
  wire::PuzzleKind message;
  message.set_size(kind.size);
  message.set_variant(static_cast<wire::Variant>(static_cast<int>(kind.variant) + 1));
  message.set_level(to_wire(kind.level));
  return message;
}

wire::Puzzle to_wire(const Puzzle& puzzle) {
  const LayoutPlan& plan = puzzle.layout.plan();
  wire::Puzzle message;
  message.set_size(plan.size);
  message.set_givens(to_wire(puzzle.givens));
  message.set_diagonals(plan.diagonals);
  if (!puzzle.layout.has_boxes()) {
    message.mutable_regions()->assign(plan.regions.begin(), plan.regions.end());
  }
  for (const Cage& cage : plan.cages) {
    wire::Cage& added = *message.add_cages();
    added.set_sum(cage.sum);
    for (const Cell cell : cage.cells) {
      added.mutable_cells()->push_back(static_cast<char>(cell.index()));
    }
  }
  return message;
}

std::string to_wire(const Grid& grid) {
  std::string bytes(grid.cell_count(), '\0');
  for (const Cell cell : grid.filled()) {
    bytes[cell.index()] = static_cast<char>(grid[cell]->value());
  }
  return bytes;
}

std::string to_wire(const CellSet& cells) {
  std::string bytes;
  for (const Cell cell : cells) {
    bytes.resize(cell.index() / 8 + 1);
    bytes.back() = static_cast<char>(bytes.back() | 1 << cell.index() % 8);
  }
  return bytes;
}

Result<Level> level_from(wire::Level level) {
  if (!wire::Level_IsValid(level)) {
    return Error{Error::Code::unsupported, "That level is unknown to this version of Ninefold."};
  }
  return level == wire::LEVEL_UNSPECIFIED ? PuzzleKind().level : static_cast<Level>(level - 1);
}

Result<PuzzleKind> kind_from(const wire::PuzzleKind& kind) {
  const auto level = level_from(kind.level());
  if (!level) {
    return level.error();
  }
  if (!wire::Variant_IsValid(kind.variant())) {
    return Error{Error::Code::unsupported, "That variant is unknown to this version of Ninefold."};
  }
  PuzzleKind result{.level = *level};
  if (kind.variant() != wire::VARIANT_UNSPECIFIED) {
    result.variant = static_cast<Variant>(kind.variant() - 1);
  }
  if (kind.size() != 0) {
    result.size = bounded(kind.size());
  }
  if (std::ranges::count(all_sizes, result.size) == 0) {
    return Error{Error::Code::unsupported, "A grid has 4, 6, 9 or 16 rows."};
  }
  return result;
}

Result<Puzzle> puzzle_from(const wire::Puzzle& puzzle) {
  LayoutPlan plan{.size = bounded(puzzle.size()), .diagonals = puzzle.diagonals()};
  for (const char region : puzzle.regions()) {
    plan.regions.push_back(byte_value(region));
  }
  for (const wire::Cage& cage : puzzle.cages()) {
    Cage& added = plan.cages.emplace_back(Cage{.sum = bounded(cage.sum())});
    for (const char cell : cage.cells()) {
      added.cells.insert(Cell(byte_value(cell)));
    }
  }
  auto layout = Layout::make(std::move(plan));
  if (!layout) {
    return layout.error();
  }
  const auto givens = grid_from(puzzle.givens(), layout->size());
  if (!givens) {
    return givens.error();
  }
  return Puzzle{*std::move(layout), *givens};
}

Result<Grid> grid_from(std::string_view bytes, int size) {
  Grid grid(size);
  if (std::ssize(bytes) != grid.cell_count()) {
    return Error{Error::Code::invalid,
                 phrase("a grid has %1 cells where %2 belong", bytes.size(), grid.cell_count())};
  }
  for (const Cell cell : grid.cells()) {
    const int value = byte_value(bytes[cell.index()]);
    if (value > size) {
      return Error{Error::Code::invalid, phrase("a grid holds the digit %1", value)};
    }
    if (value != 0) {
      grid.set(cell, Digit(value));
    }
  }
  return grid;
}

CellSet cells_from(std::string_view bytes) {
  CellSet cells;
  const std::string_view known = bytes.substr(0, max_cells / 8);
  for (int i = 0; i < std::ssize(known) * 8; ++i) {
    if ((byte_value(known[i / 8]) >> i % 8 & 1) != 0) {
      cells.insert(Cell(i));
    }
  }
  return cells;
}

}  // namespace ninefold::proto
