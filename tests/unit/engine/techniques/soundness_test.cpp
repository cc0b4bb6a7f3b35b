#include <algorithm>
#include <filesystem>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/generator/generator.hpp"
#include "engine/solver/solver.hpp"
#include "engine/techniques/singles.hpp"
#include "engine/techniques/sums.hpp"
#include "tests/support/puzzle_sets.hpp"
#include "tests/support/step_audit.hpp"
#include "tests/unit/engine/techniques/sketch.hpp"

namespace ninefold::test {
namespace {

class EveryStep : public testing::TestWithParam<Variant> {
protected:
  static Puzzle minimal_puzzle(int size, int index) {
    const Specification minimal{.size = size, .variant = GetParam(), .level = {}, .minimal = true};
    return generate(minimal, "soundness", index)->puzzle;
  }
};

TEST_P(EveryStep, AgreesWithTheSolutionOfAGeneratedPuzzle) {
  StepAudit audit;
  for (int index = 0; index < 40; ++index) {
    for (const int size : {4, 6, 9}) {
      audit.check(minimal_puzzle(size, index));
    }
  }
  audit.check(generate({.size = 16, .variant = GetParam(), .level = Level::hard}, "16")->puzzle);

  // The larger fish turn up only now and then, so more puzzles are drawn until each has.
  const TechniqueSet too_rare{Technique::jellyfish, Technique::bug_plus_one};
  int index = 40;
  for (const Technique technique : all_techniques()) {
    if (applies_to(technique, GetParam()) && !too_rare.contains(technique)) {
      while (!audit.techniques_met().contains(technique) && index < 1000) {
        audit.check(minimal_puzzle(9, index++));
      }
      EXPECT_TRUE(audit.techniques_met().contains(technique))
          << name(technique) << " was never put to the test";
    }
  }
  EXPECT_THAT(audit.faults(), testing::IsEmpty());
}

TEST_P(EveryStep, AgreesWithEverySolutionOfAnAmbiguousPuzzle) {
  StepAudit audit;
  for (int index = 0; index < 40; ++index) {
    Puzzle puzzle = minimal_puzzle(index < 10 ? 9 : 6, index);
    if (LayoutPlan plan = puzzle.layout.plan(); plan.cages.empty()) {
      puzzle.givens.set(puzzle.givens.filled().front(), std::nullopt);
    } else {
      plan.cages.resize(plan.cages.size() - 3);
      puzzle.layout = *Layout::make(plan);
    }
    audit.check(puzzle);
  }
  EXPECT_THAT(audit.faults(), testing::IsEmpty());
  EXPECT_GT(audit.steps_checked(), 500);
}

TEST_P(EveryStep, CanBeToldEvenAfterAMistake) {
  for (int index = 0; index < 20; ++index) {
    Puzzle puzzle = minimal_puzzle(index < 5 ? 9 : 6, index);
    const Grid solution = solve(puzzle)->solution;
    const Position start(puzzle);
    const Cell cell = (start.blanks() - start.cells_with(1)).front();
    puzzle.givens.set(cell, (start.candidates(cell) - DigitSet{*solution[cell]}).front());

    const SolvePath path = solve_path(puzzle, {.unique = true});
    EXPECT_FALSE(path.solved);
    for (const Step& step : path.steps) {
      EXPECT_THAT(step.sentence(puzzle.layout), testing::EndsWith("."));
    }
  }
}

/// Whether the contradiction follows from the singles that a forcing chain names, and no others.
bool stands_as_told(const Step& step, Position position) {
  position.place(step.removals.front().cell, step.removals.front().digit);
  std::vector<Single> singles;
  for (const Consequence& next : step.consequences) {
    list_singles(position, singles);
    if (std::ranges::none_of(singles, [&next](const Single& single) {
          return single.candidate == next.forced && single.technique == next.by;
        })) {
      return false;
    }
    position.place(next.forced.cell, next.forced.digit);
  }
  if (!step.houses.empty()) {
    const CellSet& cells = step.houses.front().cells;
    return !(position.candidates(cells) | position.digits_in(cells)).contains(step.digits.front());
  }
  const CellSet blanks = step.other_cells & position.blanks();
  if (step.sum == 0) {
    return !blanks.empty() && position.candidates(blanks).empty();
  }
  return blanks.empty() ? position.sum_of(step.other_cells) != step.sum
                        : blanks.size() == 1 && !remainder_of(position, step.other_cells, step.sum);
}

TEST_P(EveryStep, OfAForcingChainStandsOnWhatItNames) {
  int chains = 0;
  for (int index = 0; index < 20; ++index) {
    Position position =
        after_easier_than(Technique::innies_outies, Position(minimal_puzzle(9, index)));
    while (const auto step = next_step(position, {.techniques = {Technique::forcing_chain}})) {
      ASSERT_TRUE(stands_as_told(*step, position)) << step->sentence(position.layout());
      position.apply(*step);
      if (++chains % 15 == 0) {
        break;
      }
    }
  }
  EXPECT_GT(chains, 50);
}

INSTANTIATE_TEST_SUITE_P(Variants, EveryStep, testing::ValuesIn(all_variants),
                         [](const auto& test) { return std::string(name(test.param)); });

TEST(PublishedSets, AreSolvedWithNoWrongStep) {
  const std::filesystem::path folder = NINEFOLD_TEST_DATA "/data";
  if (!std::filesystem::exists(folder)) {
    GTEST_SKIP() << "no " << folder;
  }
  // `./run bench grade` checks every puzzle.
  constexpr std::size_t stride = 50;
  StepAudit audit;
  for (const char* file : {"rated.tsv", "bench/17-clue.txt", "bench/top1465.txt",
                           "bench/hardest.txt", "bench/many-solutions.txt"}) {
    const std::vector<ListedPuzzle> listed = read_puzzle_set(folder / file);
    ASSERT_FALSE(listed.empty()) << file;
    for (std::size_t i = 0; i < listed.size(); i += stride) {
      audit.check(listed[i].puzzle);
    }
  }
  EXPECT_THAT(audit.faults(), testing::IsEmpty());
}

}  // namespace
}  // namespace ninefold::test
