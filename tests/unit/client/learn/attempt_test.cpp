#include "client/core/learn/attempt.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "client/core/learn/specimens.hpp"
#include "engine/techniques/ladder.hpp"

namespace ninefold::client {
namespace {

using Verdict = Judgement::Kind;

void mark(Attempt& attempt, Candidate candidate, std::optional<Mode> mode = std::nullopt) {
  attempt.apply(input::Pick{candidate.cell});
  attempt.apply(input::Press{candidate.digit, mode});
}

Judgement checked(Attempt& attempt) {
  attempt.check();
  return attempt.judgement().value();
}

TEST(Attempt, IsSolvedOnlyByTheWholeStep) {
  Attempt attempt(example_of(Technique::x_wing));
  const std::vector<Candidate> removals = attempt.step().removals;
  ASSERT_GT(removals.size(), 1);
  EXPECT_EQ(checked(attempt).kind, Verdict::nothing);

  mark(attempt, removals.front());
  EXPECT_EQ(checked(attempt).kind, Verdict::partly);
  EXPECT_EQ(attempt.judgement()->missing, std::ssize(removals) - 1);
  EXPECT_FALSE(attempt.over());

  for (const Candidate removal : std::span(removals).subspan(1)) {
    mark(attempt, removal);
  }
  EXPECT_FALSE(attempt.judgement());
  EXPECT_EQ(checked(attempt).kind, Verdict::right);
  EXPECT_EQ(attempt.stage(), Attempt::Stage::solved);
}

TEST(Attempt, AcceptsAnyInstanceOfTheTechniqueAndExplainsThatOne) {
  Attempt attempt(example_of(Technique::hidden_single));
  const Candidate other = attempt.exercise().steps.back().placements.front();
  ASSERT_NE(other, attempt.step().placements.front());
  mark(attempt, other);
  EXPECT_EQ(checked(attempt).kind, Verdict::right);
  EXPECT_EQ(attempt.step().placements.front(), other);
}

TEST(Attempt, NamesTheDigitThatAPlacementClashesWith) {
  Attempt attempt(example_of(Technique::hidden_single));
  const Puzzle& puzzle = attempt.exercise().puzzle;
  const Cell cell = puzzle.givens.blanks().front();
  const Digit seen = *puzzle.givens[(puzzle.layout.peers(cell) & puzzle.givens.filled()).front()];
  mark(attempt, {cell, seen});
  const Judgement judgement = checked(attempt);
  EXPECT_EQ(judgement.kind, Verdict::clash);
  EXPECT_EQ(puzzle.givens[judgement.witness], seen);
  EXPECT_TRUE(puzzle.layout.peers(cell).contains(judgement.witness));
}

TEST(Attempt, RefusesTheRightStepWithATrueDigitStruckAsWell) {
  Attempt attempt(example_of(Technique::pointing));
  const Cell cell = attempt.exercise().position.blanks().front();
  const Candidate truth{cell, *attempt.exercise().solution[cell]};
  for (const Candidate removal : attempt.step().removals) {
    mark(attempt, removal);
  }
  mark(attempt, truth);
  EXPECT_EQ(checked(attempt).kind, Verdict::true_digit);
  EXPECT_EQ(attempt.judgement()->claim, truth);
}

TEST(Judgement, GivesNoCreditForKnowingTheSolution) {
  const Exercise exercise = example_of(Technique::naked_single);
  const auto verdicts_on = [&](bool truth) {
    std::set<Verdict> verdicts;
    for (const Cell cell : exercise.position.blanks()) {
      const DigitSet open = exercise.position.candidates(cell);
      for (const Digit digit : open) {
        if (open.several() && (exercise.solution[cell] == digit) == truth) {
          verdicts.insert(judge(exercise, {.placed = {{cell, digit}}}).kind);
        }
      }
    }
    return verdicts;
  };
  EXPECT_THAT(verdicts_on(true), testing::AllOf(testing::Contains(Verdict::unproven),
                                                testing::Not(testing::Contains(Verdict::right))));
  EXPECT_THAT(verdicts_on(false), testing::ElementsAre(Verdict::wrong_digit));
}

TEST(Judgement, NamesTheOtherTechniqueThatAnAnswerTakes) {
  Exercise exercise = example_of(Technique::hidden_single);
  const Candidate naked =
      every_step(exercise.position, Technique::naked_single).at(0).placements[0];
  std::erase_if(exercise.steps, [&](const Step& step) { return step.placements[0] == naked; });
  const Judgement judgement = judge(exercise, {.placed = {naked}});
  EXPECT_EQ(judgement.kind, Verdict::other_way);
  EXPECT_LE(judgement.other, Technique::naked_single);
}

TEST(Attempt, TakesAMarkBackByASecondPressOrByUndo) {
  Attempt attempt(example_of(Technique::pointing));
  const Candidate removal = attempt.step().removals.front();
  mark(attempt, removal);
  mark(attempt, removal);
  EXPECT_TRUE(attempt.claims().empty());
  attempt.apply(input::Undo{});
  EXPECT_THAT(attempt.claims().struck, testing::ElementsAre(removal));
  attempt.apply(input::Redo{});
  EXPECT_TRUE(attempt.claims().empty());
}

TEST(Attempt, NeverPlacesADigitThatIsPressedAsANote) {
  Attempt attempt(example_of(Technique::naked_single));
  mark(attempt, attempt.step().placements.front(), Mode::corner);
  EXPECT_TRUE(attempt.claims().empty());
}

TEST(Attempt, CannotBeSolvedOnceTheAnswerIsShown) {
  Attempt attempt(example_of(Technique::naked_single));
  attempt.show();
  mark(attempt, attempt.step().placements.front());
  attempt.check();
  EXPECT_EQ(attempt.stage(), Attempt::Stage::shown);
}

}  // namespace
}  // namespace ninefold::client
