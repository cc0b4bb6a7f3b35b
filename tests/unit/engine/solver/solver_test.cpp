#include "engine/solver/solver.hpp"

#include <filesystem>
#include <fstream>
#include <string_view>

#include <gtest/gtest.h>

#include "engine/combinations.hpp"
#include "engine/generator/generator.hpp"
#include "engine/solver/propagator.hpp"

namespace ninefold {
namespace {

// Cells past the end of the text are blank.
Puzzle puzzle_from(std::string_view symbols, const Layout& layout = Layout::classic()) {
  Puzzle puzzle{layout};
  for (int i = 0; i < std::ssize(symbols); ++i) {
    for (const Digit digit : layout.digits()) {
      if (digit.symbol() == symbols[i]) {
        puzzle.givens.set(Cell(i), digit);
      }
    }
  }
  return puzzle;
}

Layout small_killer(std::vector<Cage> cages) {
  return *Layout::make({.size = 4, .cages = std::move(cages)});
}

Puzzle generated(PuzzleKind kind, int index = 0) {
  return generate(Specification::of(kind), "solver", index)->puzzle;
}

TEST(Solver, GuessesOnlyWhereSinglesRunOut) {
  EXPECT_EQ(solve(generated({.level = Level::medium}))->guesses, 0U);
  EXPECT_GT(solve(generated({.level = Level::master}))->guesses, 0U);
}

TEST(Solver, AFullGridIsItsOwnSolution) {
  const Puzzle full = puzzle_from("1234341221434321", Layout::classic(4));
  EXPECT_EQ(solve(full)->solutions, Solutions::one);
  EXPECT_EQ(solve(full)->solution, full.givens);
}

TEST(Solver, AnEmptyGridOfAnySizeHasSeveralSolutionsAndShowsOne) {
  for (const int size : all_sizes) {
    for (const bool diagonals : {false, true}) {
      const Layout layout = *Layout::make({.size = size, .diagonals = diagonals});
      const Answer answer = *solve({layout});
      EXPECT_EQ(answer.solutions, Solutions::multiple);
      EXPECT_TRUE(answer.solution.full());
      EXPECT_EQ(first_clash({layout, answer.solution}), std::nullopt);
    }
  }
}

TEST(Solver, GivensThatClashHaveNoSolution) {
  EXPECT_EQ(solve(puzzle_from("5.......5"))->solutions, Solutions::none);
  EXPECT_EQ(solve(puzzle_from("1234341221434312", Layout::classic(4)))->solutions, Solutions::none);
}

// The last box has nine cells left for the first `digits` digits.
Puzzle crowded_corner(int digits) {
  Puzzle puzzle{Layout::classic(16)};
  for (int i = 0; i < digits; ++i) {
    puzzle.givens.set(puzzle.layout.cell_at(12, i), Digit(i + 1));
    puzzle.givens.set(puzzle.layout.cell_at(i, 12), Digit(i + 1));
  }
  return puzzle;
}

TEST(Solver, FindsThatDigitsOutnumberTheirCellsInAnAlmostEmptyGrid) {
  const Puzzle impossible = crowded_corner(10);
  EXPECT_EQ(first_clash(impossible), std::nullopt);
  EXPECT_EQ(solve(impossible, {.nodes = 20'000})->solutions, Solutions::none);
  EXPECT_EQ(solve(crowded_corner(9), {.nodes = 20'000})->solutions, Solutions::multiple);
}

TEST(Solver, SolvesAKillerWithFewLargeCages) {
  const GeneratedPuzzle made = *generate({.variant = Variant::killer}, "large cages");
  const Answer answer = *solve({made.puzzle.layout}, {.nodes = 50'000});
  EXPECT_NE(answer.solutions, Solutions::none);
  EXPECT_EQ(first_clash({made.puzzle.layout, answer.solution}), std::nullopt);
}

TEST(Solver, CagesThatMissTheirHousesTotalHaveNoSolution) {
  const auto cells = [](int first, int end) { return CellSet::first(end) - CellSet::first(first); };
  const Layout layout =
      *Layout::make({.size = 16, .cages = {{68, cells(0, 8)}, {67, cells(8, 16)}}});
  EXPECT_EQ(solve({layout}, {.nodes = 1000})->solutions, Solutions::none);
}

TEST(Solver, CountsTheKnownNumbersOfSmallGrids) {
  EXPECT_EQ(*count_solutions({Layout::classic(4)}, 1000), 288U);
  EXPECT_EQ(*count_solutions({*Layout::make({.size = 4, .diagonals = true})}, 1000), 48U);
  // 28,200,960 grids, over the 720 ways to write the first row.
  EXPECT_EQ(*count_solutions(puzzle_from("123456", Layout::classic(6)), 100'000), 39'168U);
}

TEST(Solver, StopsCountingAtTheLimit) {
  for (const std::uint64_t limit : {0, 1, 287, 288}) {
    EXPECT_EQ(*count_solutions({Layout::classic(4)}, limit), limit);
  }
}

TEST(Solver, ALongCountIsNotCutShortByTheBudget) {
  EXPECT_EQ(*count_solutions({Layout::classic()}, 5000, {.nodes = 100}), 5000U);
}

TEST(Solver, GivesUpWhenItsBudgetIsSpent) {
  const auto answer = solve({Layout::classic()}, {.nodes = 10});
  EXPECT_EQ(answer.error().code, Error::Code::exhausted);
  EXPECT_EQ(answer.error().message, "the search gave up after 10 guesses");
}

TEST(Solver, StopsWhenAsked) {
  std::stop_source source;
  source.request_stop();
  EXPECT_EQ(solve({Layout::classic()}, {.stop = source.get_token()}).error().code,
            Error::Code::cancelled);
}

TEST(Solver, AgreesWithThePublishedPuzzleSets) {
  const std::filesystem::path folder = NINEFOLD_TEST_DATA "/data/bench";
  if (!std::filesystem::exists(folder)) {
    GTEST_SKIP() << "no puzzle sets in " << folder;
  }
  for (const std::string set : {"17-clue", "top1465", "hardest", "many-solutions"}) {
    std::ifstream file(folder / (set + ".txt"));
    std::string line;
    for (int i = 0; i < 300; ++i) {
      ASSERT_TRUE(std::getline(file, line)) << set;
      const Answer answer = *solve(puzzle_from(line));
      EXPECT_EQ(answer.solutions, set == "many-solutions" ? Solutions::multiple : Solutions::one);
      EXPECT_EQ(first_clash({.givens = answer.solution}), std::nullopt) << line;
    }
  }
}

TEST(Propagator, NeverRemovesADigitOfTheSolutionHoweverStrong) {
  for (const Variant variant : all_variants) {
    for (int index = 0; index < 10; ++index) {
      const GeneratedPuzzle made = *generate({.variant = variant, .level = Level::hard}, "", index);
      Propagator propagator(made.puzzle.layout);
      propagator.strengthen();
      Domains domains = domains_of(made.puzzle.givens);
      ASSERT_TRUE(propagator.settle(domains));
      for (const Cell cell : made.solution.cells()) {
        ASSERT_TRUE(domains[cell.index()].contains(*made.solution[cell]));
        ASSERT_TRUE(propagator.narrow(domains, cell, {*made.solution[cell]}));
      }
    }
  }
}

TEST(Propagator, EndsInTheSamePlaceWhateverTheOrderOfTheGivens) {
  for (const Variant variant : all_variants) {
    const Puzzle puzzle = generated({.variant = variant, .level = Level::medium});
    Propagator propagator(puzzle.layout);
    Grid some(9);
    Domains one_by_one = domains_of(some);
    ASSERT_TRUE(propagator.settle(one_by_one));
    for (const Cell cell : puzzle.givens.filled()) {
      some.set(cell, puzzle.givens[cell]);
      Domains at_once = domains_of(some);
      ASSERT_TRUE(propagator.settle(at_once));
      ASSERT_TRUE(propagator.narrow(one_by_one, cell, {*some[cell]}));
      ASSERT_EQ(one_by_one, at_once);
    }
  }
}

TEST(Clash, NamesTheDigitAndTheHouse) {
  const Layout four = Layout::classic(4);
  EXPECT_EQ(first_clash(puzzle_from("...........................5......5")), "two 5s in row 4");
  EXPECT_EQ(first_clash(puzzle_from(".2.......2", four)), "two 2s in column 2");
  EXPECT_EQ(first_clash(puzzle_from("..3....3", four)), "two 3s in box 2");
  EXPECT_EQ(first_clash(puzzle_from("G.G", Layout::classic(16))), "two Gs in row 1");
  EXPECT_EQ(first_clash(puzzle_from("1.........1", *Layout::make({.size = 4, .diagonals = true}))),
            "two 1s in the falling diagonal");
  EXPECT_EQ(first_clash(puzzle_from("1.........1", four)), std::nullopt);
}

TEST(Clash, NamesTheCageThatGivensBreak) {
  const Layout layout = small_killer({{6, {Cell(1), Cell(2), Cell(6)}}});
  EXPECT_EQ(first_clash(puzzle_from(".1....1", layout)), "two 1s in the cage at r1c2");
  EXPECT_EQ(first_clash(puzzle_from(".12...4", layout)),
            "the givens in the cage at r1c2 add up to 7, not 6");
  EXPECT_EQ(first_clash(puzzle_from(".42", layout)),
            "the givens in the cage at r1c2 add up to 6, which leaves nothing of its 6");
  EXPECT_EQ(first_clash(puzzle_from(".12...3", layout)), std::nullopt);
}

TEST(Combinations, AreTheSetsOfDifferentDigitsWithTheSum) {
  EXPECT_EQ(combinations(2, 10, 9).size(), 4U);
  EXPECT_EQ(combinations(2, 10, 6).size(), 1U);
  EXPECT_EQ(combinations(2, 31, 16).front(), (DigitSet{Digit(15), Digit(16)}));
  EXPECT_TRUE(combinations(2, 2, 9).empty());
  EXPECT_TRUE(combinations(2, -1, 9).empty());
  EXPECT_TRUE(combinations(10, 55, 9).empty());
}

}  // namespace
}  // namespace ninefold
