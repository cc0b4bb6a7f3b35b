#include "client/core/share/anthology.hpp"

#include <gmock/gmock.h>

namespace ninefold::client {
namespace {

using testing::ElementsAre;

TEST(BookletOrder, LevelsRiseInEqualSharesAndVariantsTakeTurns) {
  using enum Level;
  using enum Variant;
  const BookletOrder order{.variants = {killer, classic}, .levels = {hard, easy}, .count = 5};
  EXPECT_THAT(order.contents(),
              ElementsAre(PuzzleKind{9, classic, easy}, PuzzleKind{9, killer, easy},
                          PuzzleKind{9, classic, easy}, PuzzleKind{9, killer, hard},
                          PuzzleKind{9, classic, hard}));
}

TEST(BookletOrder, LeavesOutTheLevelsThatItsSizeCannotReach) {
  BookletOrder order{.size = 4, .levels = {Level::easy, Level::master}, .count = 3};
  EXPECT_EQ(order.contents(), std::vector(3, PuzzleKind{4, Variant::classic, Level::easy}));
  order.levels = {Level::master};
  EXPECT_TRUE(order.contents().empty());
}

TEST(Anthology, KeepsWhatAChangedOrderCanUseAndNoPuzzleTwice) {
  const PuzzleKind easy{6, Variant::classic, Level::easy};
  const PuzzleKind medium{6, Variant::classic, Level::medium};
  Anthology collection("seed");
  const GeneratedPuzzle first = *collection.commission(easy).make({});
  collection.add(easy, first);
  collection.add(easy, first);
  collection.add(medium, *collection.commission(medium).make({}));
  EXPECT_EQ(collection.puzzles({easy, easy, medium}).size(), 1);

  collection.add(easy, *collection.commission(easy).make({}));
  EXPECT_EQ(collection.puzzles({easy, easy, medium}).size(), 3);
  EXPECT_EQ(collection.puzzles({medium, easy}).back().puzzle, first.puzzle);
}

}  // namespace
}  // namespace ninefold::client
