#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/techniques/ladder.hpp"
#include "tests/support/puzzle_sets.hpp"
#include "tests/unit/engine/techniques/sketch.hpp"

namespace ninefold::test {
namespace {

using testing::Contains;
using testing::EndsWith;
using testing::IsEmpty;

constexpr std::string_view three_bare_corners = "r1c1=12 r1c4=12 r2c1=12";

std::vector<std::string> rectangles_in(std::string_view words, const LayoutPlan& plan = {}) {
  return sentences_of(Technique::unique_rectangle, sketch(words, plan));
}

TEST(UniqueRectangle, WaitsUntilThePuzzleIsKnownToBeUnique) {
  const Position position = sketch(three_bare_corners);
  EXPECT_TRUE(next_step(position, {.techniques = {Technique::unique_rectangle}, .unique = true}));
  EXPECT_FALSE(next_step(position, {.techniques = {Technique::unique_rectangle}}));
}

TEST(UniqueRectangle, DoesNotHoldWithACornerOnADiagonal) {
  EXPECT_THAT(rectangles_in(three_bare_corners, {.diagonals = true}), IsEmpty());
  EXPECT_EQ(rectangles_in("r1c3=12 r1c4=12 r2c3=12", {.diagonals = true}).size(), 1);
}

TEST(UniqueRectangle, HoldsOnlyIfEachCageKeepsItsSum) {
  EXPECT_THAT(rectangles_in(three_bare_corners, {.cages = {cage(9, {11, 12})}}), IsEmpty());
  EXPECT_EQ(rectangles_in(three_bare_corners, {.cages = {cage(9, {11, 21, 31})}}).size(), 1);
}

TEST(UniqueRectangle, DoesNotHoldAcrossThreePieces) {
  LayoutPlan plan = Layout::classic().plan();
  std::swap(plan.regions[3], plan.regions[15]);
  EXPECT_THAT(rectangles_in(three_bare_corners, plan), IsEmpty());
}

TEST(UniqueRectangle, UsesAnExtraDigitThatTwoCornersShare) {
  EXPECT_THAT(rectangles_in("r1c1=12 r2c1=12 r1c4=123 r2c4=123"),
              Contains(testing::HasSubstr("To prevent that, r1c4 or r2c4 must be 3, so r1c5,")));
  EXPECT_THAT(rectangles_in("r1c1=12 r2c1=12 r1c4=123 r2c4=124"), IsEmpty());
}

TEST(UniqueRectangle, JoinsTheExtraDigitsToANakedSubset) {
  EXPECT_THAT(rectangles_in("r1c1=12 r2c1=12 r1c4=123 r2c4=124 r9c4=34"),
              Contains(EndsWith("r3c4, r4c4, r5c4, r6c4, r7c4 and r8c4 cannot be 3 or 4.")));
  EXPECT_THAT(rectangles_in("r1c1=12 r2c1=12 r1c4=123 r2c4=124 r9c4=35"), IsEmpty());
}

TEST(UniqueRectangle, StrikesOneDigitWhereTheOtherIsLockedIn) {
  EXPECT_THAT(rectangles_in("r1c1=12 r2c1=12 1@c4=12"),
              Contains(EndsWith("must be in r1c4 or r2c4, so r1c4 and r2c4 cannot be 2.")));
  EXPECT_THAT(rectangles_in("r1c1=12 r2c1=12 1@c4=129"), IsEmpty());
}

constexpr std::string_view one_from_a_grave =
    ".....1....53.7....6.....8.98....36.......8.1.4.59.......24..3.81...2..9.........6";
constexpr std::string_view two_from_a_grave =
    "8...32.4....7.....4.35....7.6...91....51....4..4..7....1....7..9...6.5....8....9.";

Position before_bug(const Puzzle& puzzle) {
  return after_easier_than(Technique::bug_plus_one, Position(puzzle));
}

TEST(BugPlusOne, PlacesTheOneCandidateThatKeepsTheSolutionUnique) {
  EXPECT_THAT(
      sentences_of(Technique::bug_plus_one, before_bug(classic_from(one_from_a_grave))),
      testing::ElementsAre(
          "Without the 9 in r9c2, every blank would have two candidates and every digit two places "
          "in each house. Such a grid never has exactly one solution, so r9c2 is 9."));
}

TEST(BugPlusOne, FindsNothingWhenTwoCellsHaveAThirdCandidate) {
  const Position position = before_bug(classic_from(two_from_a_grave));
  ASSERT_EQ(position.candidate_count(), 2 * position.blanks().size() + 2);
  EXPECT_THAT(sentences_of(Technique::bug_plus_one, position), IsEmpty());
}

TEST(BugPlusOne, DoesNotHoldAmongCages) {
  Puzzle puzzle = classic_from(one_from_a_grave);
  const Cell given = puzzle.givens.filled().front();
  puzzle.layout = *Layout::make({.cages = {{puzzle.givens[given]->value(), {given}}}});
  const Position position = before_bug(puzzle);
  ASSERT_EQ(position.candidate_count(), 2 * position.blanks().size() + 1);
  EXPECT_THAT(sentences_of(Technique::bug_plus_one, position), IsEmpty());
}

}  // namespace
}  // namespace ninefold::test
