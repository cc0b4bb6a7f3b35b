#include "client/core/hints/tutor.hpp"

#include <gtest/gtest.h>

#include "engine/generator/generator.hpp"

namespace ninefold::client {
namespace {

class TutorTest : public testing::Test {
protected:
  [[nodiscard]] Hint ask() { return *tutor.hint(marks_in_view(board)); }
  /// The last blank that has a false candidate, and that candidate.
  [[nodiscard]] Candidate decoy() const {
    Candidate found{Cell(0), Digit(1)};
    for (const Cell cell : board.grid().blanks()) {
      for (const Digit digit : board.candidates(cell) - DigitSet{*made.solution[cell]}) {
        found = {cell, digit};
      }
    }
    return found;
  }
  void write(Candidate what, Mode mode) {
    board.apply(input::Pick{what.cell});
    board.apply(input::Press{what.digit, mode});
  }
  /// Applies hints until one only removes candidates.
  Deduction first_removal() {
    for (Hint hint = ask();; hint = ask()) {
      if (const auto& found = std::get<Deduction>(hint.finding); found.step.placements.empty()) {
        return found;
      }
      board.apply(*remedy_of(hint));
    }
  }

  GeneratedPuzzle made = *generate(Specification::of({.level = Level::hard}), "tutor");
  Board board{made.puzzle};
  Tutor tutor{made.puzzle};
};

TEST_F(TutorTest, AWrongDigitThatClashesWithNothingComesFirst) {
  const Candidate wrong = decoy();
  write(wrong, Mode::digit);
  ASSERT_TRUE(board.clashes().empty());
  const Hint hint = ask();
  EXPECT_EQ(std::get<WrongDigit>(hint.finding).entry, wrong);
  board.apply(*remedy_of(hint));
  EXPECT_EQ(board.grid(), made.puzzle.givens);
}

TEST_F(TutorTest, CentreNotesWithoutTheTrueDigitComeFirst) {
  const Candidate wrong = decoy();
  write(wrong, Mode::centre);
  const Hint hint = ask();
  EXPECT_EQ(std::get<LostCandidate>(hint.finding).truth,
            (Candidate{wrong.cell, *made.solution[wrong.cell]}));
  board.apply(*remedy_of(hint));
  EXPECT_TRUE(std::holds_alternative<Deduction>(ask().finding));
}

TEST_F(TutorTest, ATrueCandidateThatWasStruckOutIsLost) {
  const Candidate truth{decoy().cell, *made.solution[decoy().cell]};
  board.set_automatic(true);
  write(truth, Mode::corner);
  EXPECT_EQ(std::get<LostCandidate>(ask().finding).truth, truth);
}

TEST_F(TutorTest, ALoneCornerNoteIsNoMistake) {
  write(decoy(), Mode::corner);
  EXPECT_TRUE(std::holds_alternative<Deduction>(ask().finding));
}

TEST_F(TutorTest, RemovalsThatWereShownAreNotShownAgain) {
  const Deduction shown = first_removal();
  EXPECT_EQ(std::get<Deduction>(ask().finding).step.removals, shown.step.removals);
  tutor.remember(shown);
  const Deduction next = std::get<Deduction>(ask().finding);
  for (const Candidate removal : shown.step.removals) {
    EXPECT_FALSE(next.position.candidates(removal.cell).contains(removal.digit));
  }
}

TEST_F(TutorTest, RemovalsAreForgottenWithTheDigitsThatTheyRestedOn) {
  const Deduction shown = first_removal();
  tutor.remember(shown);
  ASSERT_NE(board.grid(), made.puzzle.givens);
  board.apply(input::Restart{});
  const Deduction next = std::get<Deduction>(ask().finding);
  for (const Candidate removal : shown.step.removals) {
    EXPECT_TRUE(next.position.candidates(removal.cell).contains(removal.digit));
  }
}

TEST_F(TutorTest, AStoppedSearchGivesNothingAndSpoilsNoLaterOne) {
  std::stop_source stop;
  stop.request_stop();
  EXPECT_FALSE(tutor.hint(board.marks(), {.stop = stop.get_token()}));
  EXPECT_EQ(ask().solutions, Solutions::one);
}

Grid follow_hints(const Puzzle& puzzle) {
  Board board(puzzle);
  Tutor tutor(puzzle);
  for (int left = max_cells * max_size; left > 0; --left) {
    const std::optional<Input> remedy = remedy_of(*tutor.hint(board.marks()));
    if (!remedy) {
      break;
    }
    board.apply(*remedy);
  }
  return board.solved() ? board.grid() : Grid();
}

TEST(Tutor, HintsAloneSolveEveryVariantAtEveryLevel) {
  for (const Variant variant : all_variants) {
    for (const Level level : all_levels) {
      const GeneratedPuzzle made = *generate(Specification::of({9, variant, level}), "hints");
      EXPECT_EQ(follow_hints(made.puzzle), made.solution) << name(variant) << ' ' << name(level);
    }
  }
}

TEST(Tutor, APuzzleWithManySolutionsIsLedToOneOfThem) {
  EXPECT_EQ(follow_hints({Layout::classic(6), Grid(6)}).filled().size(), 36);
}

TEST(Tutor, APuzzleWithNoSolutionGetsNoStep) {
  Puzzle puzzle{Layout::classic(4), Grid(4)};
  puzzle.givens.set(Cell(0), Digit(1));
  puzzle.givens.set(Cell(1), Digit(1));
  EXPECT_EQ(std::get<Impasse>(Tutor(puzzle).hint(Board(puzzle).marks())->finding),
            Impasse::no_solution);
}

}  // namespace
}  // namespace ninefold::client
