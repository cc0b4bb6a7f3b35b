#include "engine/techniques/position.hpp"

#include <gtest/gtest.h>

#include "tests/support/puzzle_sets.hpp"

namespace ninefold::test {
namespace {

TEST(Position, StartsEachBlankWithTheDigitsThatItsPeersLack) {
  const Position position(classic_from("1......2.3......"));
  EXPECT_EQ(position.candidates(Cell(1)), (DigitSet{Digit(2), Digit(4)}));
  EXPECT_EQ(position.candidates(Cell(5)), DigitSet{Digit(4)});
  EXPECT_TRUE(position.candidates(Cell(0)).empty());
  EXPECT_FALSE(position.broken());
}

TEST(Position, IsTheSameWhetherADigitWasPlacedOrGiven) {
  Position placed(classic_from("1..............."));
  placed.place(Cell(7), Digit(2));
  const Position given(classic_from("1......2........"));
  EXPECT_EQ(placed.grid(), given.grid());
  for (const Cell cell : given.layout().cells()) {
    EXPECT_EQ(placed.candidates(cell), given.candidates(cell));
  }
  for (const Digit digit : given.layout().digits()) {
    EXPECT_EQ(placed.places(digit), given.places(digit));
  }
}

TEST(Position, AppliesAStepOnceHoweverOftenItIsGiven) {
  Position position(classic_from("................"));
  const Step step{.placements = {{Cell(0), Digit(1)}}, .removals = {{Cell(15), Digit(2)}}};
  position.apply(step);
  position.apply(step);
  EXPECT_EQ(position.grid()[Cell(0)], Digit(1));
  EXPECT_FALSE(position.candidates(Cell(15)).contains(Digit(2)));
  EXPECT_FALSE(position.places(Digit(2)).contains(Cell(15)));
  EXPECT_FALSE(position.broken());
}

TEST(Position, IsBrokenByADigitThatClashes) {
  EXPECT_TRUE(Position(classic_from("1..1............")).broken());
  Position position(classic_from("1..............."));
  position.place(Cell(3), Digit(1));
  EXPECT_TRUE(position.broken());
}

TEST(Position, IsSolvedOnlyIfItsCagesAddUp) {
  const auto with_sum = [](int sum) {
    const Layout layout = *Layout::make({.size = 4, .cages = {{sum, {Cell(0), Cell(1)}}}});
    return Position({layout, grid_from("1234341221434321")});
  };
  EXPECT_TRUE(with_sum(3).solved());
  EXPECT_FALSE(with_sum(4).solved());
}

}  // namespace
}  // namespace ninefold::test
