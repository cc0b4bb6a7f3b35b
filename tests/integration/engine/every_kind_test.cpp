#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "engine/generator/disguise.hpp"
#include "engine/generator/generator.hpp"
#include "engine/grading/grade.hpp"
#include "engine/solver/solver.hpp"
#include "tests/integration/engine/naive_counter.hpp"

namespace ninefold {
namespace {

std::vector<int> numbers_of(const Grid& grid) {
  std::vector<int> numbers;
  for (const Cell cell : grid.cells()) {
    numbers.push_back(grid[cell] ? grid[cell]->value() : 0);
  }
  return numbers;
}

naive::Puzzle in_plain_numbers(const Puzzle& puzzle) {
  const LayoutPlan& plan = puzzle.layout.plan();
  naive::Puzzle plain{plan.size, numbers_of(puzzle.givens), plan.regions, plan.diagonals};
  for (const Cage& cage : plan.cages) {
    plain.cages.push_back({.sum = cage.sum});
    for (const Cell cell : cage.cells) {
      plain.cages.back().cells.push_back(cell.index());
    }
  }
  return plain;
}

/// Every level of one size and variant.
class EveryKind : public testing::TestWithParam<std::tuple<int, Variant>> {
protected:
  static int size() { return std::get<int>(GetParam()); }
  static Variant variant() { return std::get<Variant>(GetParam()); }

  // The whole count takes minutes, so it is asked for by name.
  static bool full_counts() {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing changes the environment
    return std::getenv("NINEFOLD_FULL_COUNTS") != nullptr;
  }
  static int sample_size() {
    if (size() == 16) {
      return full_counts() ? 20 : 1;
    }
    return full_counts() ? 200 : 12;
  }

  static std::vector<Level> reachable_levels() {
    std::vector<Level> levels;
    std::ranges::copy_if(all_levels, std::back_inserter(levels), [](Level level) {
      return check(Specification::of({size(), variant(), level})).has_value();
    });
    return levels;
  }

  static GeneratedPuzzle sample(Level level, int index) {
    return *generate(Specification::of({size(), variant(), level}), "every kind", index);
  }
};

void expect_one_solution(const GeneratedPuzzle& made) {
  const std::vector<std::vector<int>> only{numbers_of(made.solution)};
  EXPECT_EQ(naive::solutions(in_plain_numbers(made.puzzle), 2), only);
  const Answer answer = *solve(made.puzzle);
  EXPECT_EQ(answer.solutions, Solutions::one);
  EXPECT_EQ(answer.solution, made.solution);
}

void expect_same_grade_in_disguise(const GeneratedPuzzle& made, const Grade& plain,
                                   Random& random) {
  const Disguise disguise(made.puzzle.layout, random);
  const Puzzle disguised = disguise(made.puzzle);
  const Grade other = grade(disguised);
  EXPECT_EQ(other.level, plain.level);
  EXPECT_EQ(other.rating, plain.rating);
  EXPECT_LE(20 * std::abs(other.effort - plain.effort), plain.effort);
  EXPECT_EQ(solve(disguised)->solution, disguise(made.solution));
}

// Generating is most of the cost, so each sample is put to every question at once.
TEST_P(EveryKind, HasOneSolutionAndItsLevelInAnyDisguiseAndKeepsToItsBandOfEffort) {
  Random random(1);
  int top_of_level_below = 0;
  for (const Level level : reachable_levels()) {
    std::vector<int> efforts;
    for (int index = 0; index < sample_size(); ++index) {
      SCOPED_TRACE(std::string(name(level)) + " puzzle " + std::to_string(index));
      const GeneratedPuzzle made = sample(level, index);
      const Grade graded = grade(made.puzzle);
      EXPECT_EQ(made.puzzle.layout.variant(), variant());
      EXPECT_EQ(graded.level, level);
      expect_one_solution(made);
      expect_same_grade_in_disguise(made, graded, random);
      efforts.push_back(graded.effort);
    }
    std::ranges::sort(efforts);
    const int tenth = efforts[efforts.size() / 10];
    const int ninetieth = efforts[efforts.size() * 9 / 10];
    EXPECT_LE(2 * ninetieth, 3 * tenth) << name(level);
    EXPECT_GT(tenth, top_of_level_below) << name(level);
    top_of_level_below = ninetieth;
  }
}

TEST_P(EveryKind, IsCountedAsTheNaiveCounterCountsItWithGivensTakenOrChanged) {
  constexpr int limit = 50;
  Random random(2);
  for (int index = 0; index < sample_size(); ++index) {
    Puzzle puzzle = sample(Level::medium, index).puzzle;
    for (int change = 0; change < 4; ++change) {
      const CellSet givens = puzzle.givens.filled() | CellSet{Cell(0)};
      const Cell cell = *std::ranges::next(givens.begin(), random.below(givens.size()));
      const Digit any(random.below(size()) + 1);
      puzzle.givens.set(cell, change < 3 ? std::nullopt : std::optional(any));
      EXPECT_EQ(*count_solutions(puzzle, limit),
                naive::solutions(in_plain_numbers(puzzle), limit).size())
          << puzzle.givens.line();
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, EveryKind,
                         testing::Combine(testing::ValuesIn(all_sizes),
                                          testing::ValuesIn(all_variants)),
                         [](const auto& shape) {
                           return std::string(name(std::get<Variant>(shape.param))) +
                                  std::to_string(std::get<int>(shape.param));
                         });

TEST(NaiveCounter, FindsThe288FullGridsOfFourByFour) {
  EXPECT_EQ(naive::solutions(in_plain_numbers({Layout::classic(4)}), 1000).size(), 288U);
}

}  // namespace
}  // namespace ninefold
