#include "engine/techniques/ladder.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/generator/generator.hpp"
#include "tests/support/puzzle_sets.hpp"
#include "tests/unit/engine/techniques/sketch.hpp"

namespace ninefold::test {
namespace {

TEST(Ladder, OffersTheEasiestTechniqueThatIsAllowed) {
  const Position position = sketch("r1c1=5 7@b9=12");
  EXPECT_EQ(next_step(position)->technique, Technique::naked_single);
  EXPECT_EQ(next_step(position, {.techniques = {Technique::pointing}})->technique,
            Technique::pointing);
  EXPECT_FALSE(next_step(position, {.techniques = TechniqueSet::up_to(Level::easy)}));
}

TEST(Ladder, OffersEverySingleInABoxBeforeAnyInALine) {
  const Steps steps = easiest_steps(sketch("1@r1=1 2@b5=1 3@b9=1"));
  ASSERT_EQ(steps.size(), 2);
  EXPECT_EQ(steps[0].houses.front().name(), "box 5");
  EXPECT_EQ(steps[1].houses.front().name(), "box 9");
  EXPECT_EQ(steps[0].rating, 12);
  EXPECT_EQ(next_step(sketch("1@r1=1"))->rating, 15);
}

TEST(Ladder, RatesALongerChainHigher) {
  const Reasoning chains{.techniques = {Technique::xy_chain}};
  EXPECT_EQ(next_step(sketch("r1c1=12 r1c5=23 r5c5=13"), chains)->rating, 71);
  EXPECT_EQ(next_step(sketch("r1c1=12 r1c5=23 r5c5=34 r5c9=45 r9c9=15"), chains)->rating, 73);
}

TEST(Ladder, PointsAlongADiagonalOnlyWhereItIsAHouse) {
  EXPECT_FALSE(next_step(sketch("5@b1=15")));
  EXPECT_THAT(sentences_of(Technique::pointing, sketch("5@b1=15", {.diagonals = true})),
              testing::ElementsAre(testing::HasSubstr("also the 5 of the falling diagonal")));
}

TEST(Ladder, FindsOutiesOnlyWhereCagesCoverTheWholeHouse) {
  const Cage first = cage(20, {11, 12, 13, 14});
  const Position covered = sketch("", {.cages = {first, cage(32, {15, 16, 17, 18, 19, 29})}});
  EXPECT_THAT(sentences_of(Technique::innies_outies, covered),
              testing::Contains("The digits of row 1 add up to 45. The cages that reach inside add "
                                "up to 52, and the extra 7 lies outside, in r2c9, so r2c9 is 7."));
  const Position gap = sketch("", {.cages = {first, cage(32, {15, 16, 17, 18, 28})}});
  EXPECT_THAT(sentences_of(Technique::innies_outies, gap), testing::IsEmpty());
}

TEST(Ladder, LetsInniesThatDoNotSeeEachOtherRepeatADigit) {
  // Rows 1 and 2 leave 2 for r1c1 and r2c9.
  const LayoutPlan plan{.cages = {cage(44, {12, 13, 14, 15, 16, 17, 18, 19}),
                                  cage(44, {21, 22, 23, 24, 25, 26, 27, 28})}};
  const SolvePath path =
      solve_path({*Layout::make(plan)}, {.techniques = {Technique::innies_outies}});
  ASSERT_EQ(path.steps.size(), 2);
  EXPECT_EQ(path.steps[0].placements.at(0).digit, Digit(1));
  EXPECT_EQ(path.steps[1].placements.at(0).digit, Digit(1));
}

TEST(Ladder, HasNothingToSayAboutAnEmptyOrABrokenGrid) {
  for (const int size : all_sizes) {
    const SolvePath path = solve_path({Layout::classic(size)});
    EXPECT_TRUE(path.steps.empty());
    EXPECT_FALSE(path.solved);
  }
  EXPECT_FALSE(next_step(Position(classic_from("1231............"))));
}

TEST(Ladder, LeadsToTheSolutionWithASentenceForEveryStep) {
  for (const Variant variant : all_variants) {
    const GeneratedPuzzle made = *generate({.variant = variant, .level = Level::master}, "path");
    const SolvePath path = solve_path(made.puzzle, {.unique = true});
    Position position(made.puzzle);
    for (const Step& step : path.steps) {
      EXPECT_THAT(step.sentence(made.puzzle.layout),
                  testing::MatchesRegex("[A-Z][^{}]* r[1-9]c[1-9] (is|cannot be) [^{}]*[1-9]\\."));
      position.apply(step);
    }
    EXPECT_TRUE(path.solved);
    EXPECT_EQ(position.grid(), made.solution);
  }
}

TEST(Technique, IsFoundAgainByItsName) {
  for (const Technique technique : all_techniques()) {
    EXPECT_EQ(technique_named(name(technique)), technique);
  }
  EXPECT_EQ(name(Technique::x_wing), "x-wing");
  EXPECT_FALSE(technique_named("guess"));
}

}  // namespace
}  // namespace ninefold::test
