#include "proto/puzzle_messages.hpp"

#include <gtest/gtest.h>

namespace ninefold::proto {
namespace {

TEST(PuzzleMessages, EveryRuleOfALayoutCrossesTheWire) {
  Puzzle puzzle{*Layout::make({.size = 4,
                               .regions = {0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3},
                               .diagonals = true,
                               .cages = {{3, {Cell(14), Cell(15)}}}})};
  puzzle.givens.set(Cell(5), Digit(4));
  EXPECT_EQ(*puzzle_from(to_wire(puzzle)), puzzle);
}

TEST(PuzzleMessages, CellSetsAndKindsCrossTheWire) {
  const CellSet cells{Cell(0), Cell(7), Cell(80), Cell(255)};
  EXPECT_EQ(cells_from(to_wire(cells)), cells);
  const PuzzleKind kind{16, Variant::jigsaw, Level::expert};
  EXPECT_EQ(*kind_from(to_wire(kind)), kind);
  EXPECT_EQ(*kind_from({}), PuzzleKind());
}

TEST(PuzzleMessages, ValuesOutOfRangeAreRefused) {
  EXPECT_FALSE(grid_from(std::string(15, '\1'), 4));
  EXPECT_FALSE(grid_from(std::string(16, '\5'), 4));
  EXPECT_FALSE(level_from(static_cast<wire::Level>(6)));
  wire::PuzzleKind kind;
  kind.set_size(0xFFFFFFFF);
  EXPECT_FALSE(kind_from(kind));
}

}  // namespace
}  // namespace ninefold::proto
