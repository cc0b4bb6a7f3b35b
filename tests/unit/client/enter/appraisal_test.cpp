#include "client/core/enter/appraisal.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "client/core/learn/specimens.hpp"

namespace ninefold::client {
namespace {

TEST(Appraisal, GradesAPuzzleWithOneSolution) {
  const Exercise example = example_of(Technique::x_wing);
  const Appraisal appraisal = *appraise(example.puzzle);
  EXPECT_EQ(appraisal.solution, example.solution);
  EXPECT_EQ(appraisal.grade.value().level, Level::expert);
  EXPECT_TRUE(appraisal.doubtful.empty());
}

TEST(Appraisal, MarksJustTheCellsWhereTwoRealSolutionsDiffer) {
  Puzzle puzzle = example_of(Technique::x_wing).puzzle;
  for (const Cell cell : puzzle.givens.cells() - CellSet::first(54)) {
    puzzle.givens.set(cell, std::nullopt);
  }
  const Appraisal appraisal = *appraise(puzzle);
  EXPECT_EQ(appraisal.solutions, Solutions::multiple);
  EXPECT_FALSE(appraisal.grade);
  ASSERT_TRUE(appraisal.rival.full());
  EXPECT_EQ(first_clash({puzzle.layout, appraisal.rival}), std::nullopt);
  EXPECT_FALSE(appraisal.doubtful.empty());
  for (const Cell cell : puzzle.givens.cells()) {
    EXPECT_EQ(appraisal.doubtful.contains(cell), appraisal.solution[cell] != appraisal.rival[cell]);
    EXPECT_EQ(puzzle.givens[cell].value_or(*appraisal.rival[cell]), appraisal.rival[cell]);
  }
}

TEST(Appraisal, SuspectsASlipThatClashesWithNothing) {
  const Exercise example = example_of(Technique::x_wing);
  const Candidate slip = example.steps.front().removals.front();
  Puzzle puzzle = example.puzzle;
  puzzle.givens.set(slip.cell, slip.digit);
  ASSERT_EQ(first_clash(puzzle), std::nullopt);
  const Appraisal appraisal = *appraise(puzzle);
  EXPECT_EQ(appraisal.solutions, Solutions::none);
  EXPECT_TRUE(appraisal.doubtful.contains(slip.cell));
  for (const Cell given : puzzle.givens.filled()) {
    Puzzle without = puzzle;
    without.givens.set(given, std::nullopt);
    EXPECT_EQ(appraisal.doubtful.contains(given), solve(without)->solutions != Solutions::none);
  }
}

TEST(Appraisal, GivesNoVerdictWhenItsBudgetRunsOut) {
  const Result<Appraisal> appraisal = appraise({Layout::classic(16)}, {.nodes = 1});
  ASSERT_FALSE(appraisal);
  EXPECT_EQ(appraisal.error().code, Error::Code::exhausted);
}

}  // namespace
}  // namespace ninefold::client
