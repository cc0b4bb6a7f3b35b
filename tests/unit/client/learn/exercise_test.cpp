#include <algorithm>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "client/core/learn/exercise_search.hpp"
#include "client/core/learn/judgement.hpp"
#include "client/core/learn/lesson.hpp"
#include "client/core/learn/specimens.hpp"
#include "engine/generator/disguise.hpp"
#include "engine/solver/solver.hpp"
#include "engine/techniques/ladder.hpp"

namespace ninefold::client {
namespace {

Exercise search_for(Technique technique, std::uint64_t seed) {
  ExerciseSearch search(technique, seed);
  while (!search.found() && search.stretches_done() < ExerciseSearch::stretches) {
    search.advance();
  }
  return search.found().value();
}

void expect_to_teach(const Exercise& exercise, Technique technique) {
  EXPECT_EQ(solve(exercise.puzzle)->solutions, Solutions::one);
  EXPECT_EQ(exercise.puzzle.layout.variant(), variant_of(lesson_of(technique)));
  EXPECT_EQ(next_step(exercise.position, {.unique = true}).value().technique, technique);
  ASSERT_FALSE(exercise.steps.empty());
  for (const Step& step : exercise.steps) {
    const Claims claims{.placed = {step.placements.begin(), step.placements.end()},
                        .struck = {step.removals.begin(), step.removals.end()}};
    EXPECT_EQ(step.technique, technique);
    EXPECT_EQ(judge(exercise, claims).kind, Judgement::Kind::right)
        << step.sentence(exercise.puzzle.layout);
  }
}

class EachLesson : public testing::TestWithParam<Technique> {};

TEST_P(EachLesson, HasAnExampleWhereNothingEasierWorks) {
  expect_to_teach(example_of(GetParam()), GetParam());
}

TEST_P(EachLesson, HasAnExampleThatSurvivesDisguise) {
  const Puzzle puzzle = example_of(GetParam()).puzzle;
  Random random(1);
  for (int round = 0; round < 5; ++round) {
    expect_to_teach(exercise_in(Disguise(puzzle.layout, random)(puzzle), GetParam()).value(),
                    GetParam());
  }
}

TEST_P(EachLesson, FindsAnotherPositionToPractise) {
  const Exercise exercise = search_for(GetParam(), 1);
  expect_to_teach(exercise, GetParam());
  EXPECT_NE(exercise.puzzle, example_of(GetParam()).puzzle);
}

INSTANTIATE_TEST_SUITE_P(Techniques, EachLesson,
                         testing::ValuesIn(all_techniques().begin(), all_techniques().end()),
                         [](const testing::TestParamInfo<Technique>& technique) {
                           std::string word(name(technique.param));
                           std::ranges::replace(word, '-', '_');
                           return word;
                         });

TEST(ExerciseSearch, GivesEachSeedAPuzzleOfItsOwn) {
  std::set<std::string> solutions;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    solutions.insert(search_for(Technique::naked_pair, seed).solution.line());
  }
  EXPECT_EQ(solutions.size(), 10);
  EXPECT_TRUE(solutions.contains(search_for(Technique::naked_pair, 3).solution.line()));
}

TEST(Exercise, IsNotFoundInAPuzzleThatNeverNeedsItsTechnique) {
  EXPECT_FALSE(exercise_in(sample_of(Variant::classic), Technique::x_wing));
}

TEST(Exercise, IsNotMadeOfAPuzzleWithSeveralSolutions) {
  Puzzle puzzle;
  for (int column = 0; column < 8; ++column) {
    puzzle.givens.set(Cell(column), Digit(column + 1));
  }
  EXPECT_FALSE(exercise_in(puzzle, Technique::hidden_single));
}

TEST(Samples, HaveAMiddleCellThatTheRulesAloneSettle) {
  for (const Variant variant : all_variants) {
    const Puzzle sample = sample_of(variant);
    EXPECT_EQ(sample.layout.variant(), variant);
    EXPECT_EQ(solve(sample)->solutions, Solutions::one);
    EXPECT_FALSE(sample.givens[Cell(40)]);
    EXPECT_EQ(Position(sample).candidates(Cell(40)).size(), 1);
  }
}

}  // namespace
}  // namespace ninefold::client
