#include "server/rules/view.hpp"

#include <gtest/gtest.h>

#include "engine/solver/solver.hpp"
#include "tests/unit/server/sample_race.hpp"

namespace ninefold::rules {
namespace {

RaceView view_of(const SampleRace& sample, std::uint64_t viewer) {
  return view_for(sample.race, PlayerId{viewer}, sample.stamp);
}

TEST(View, NobodySeesThePuzzleBeforeTheStart) {
  SampleRace sample;
  sample.at(-1ms);
  EXPECT_FALSE(view_of(sample, 1).puzzle);
  EXPECT_FALSE(view_of(sample, 99).puzzle);
  sample.at(0ms);
  EXPECT_EQ(view_of(sample, 99).puzzle, sample.race.secret.puzzle);
}

TEST(View, OthersSeeFilledCellsAndNoDigits) {
  SampleRace sample;
  sample.at(0s);
  const Cell cell = sample.blank(0);
  sample.enter(0, cell, sample.right(cell));
  EXPECT_EQ(view_of(sample, 1).own->entries.filled(), CellSet{cell});
  EXPECT_EQ(view_of(sample, 2).seats[0].progress.filled, CellSet{cell});
  EXPECT_TRUE(view_of(sample, 2).own->entries.filled().empty());
  EXPECT_FALSE(view_of(sample, 99).own);
}

TEST(View, TheSolutionWaitsUntilTheRaceIsOverForEveryone) {
  SampleRace sample;
  sample.at(0s);
  sample.act(0, GiveUp{});
  EXPECT_FALSE(view_of(sample, 1).result);
  sample.solve(1);
  EXPECT_EQ(view_of(sample, 1).result->solution, sample.race.secret.solution);
}

TEST(View, GivingUpAndALostConnectionLookDifferent) {
  SampleRace sample({}, 3);
  sample.act(0, GiveUp{});
  sample.act(1, SetConnected{false});
  EXPECT_EQ(view_of(sample, 3).seats[0].status, SeatStatus::gave_up);
  EXPECT_EQ(view_of(sample, 3).seats[1].status, SeatStatus::disconnected);
}

TEST(View, UnderDisguiseEachRacerSolvesWhatTheySeeInEveryVariant) {
  for (const Variant variant : all_variants) {
    SampleRace sample({.kind = {.variant = variant}, .disguise = true});
    sample.at(0s);
    EXPECT_NE(view_of(sample, 1).puzzle, view_of(sample, 2).puzzle);
    const Puzzle seen = *view_of(sample, 1).puzzle;
    const Grid solution = solve(seen)->solution;
    for (const Cell cell : seen.givens.blanks()) {
      sample.act(0, Move{++sample.sequence, static_cast<std::uint32_t>(cell.index()),
                         static_cast<std::uint32_t>(solution[cell]->value())});
    }
    EXPECT_EQ(view_of(sample, 2).seats[0].progress.filled, seen.givens.blanks());
    sample.act(1, GiveUp{});
    EXPECT_EQ(view_of(sample, 1).result->solution, solution);
  }
}

}  // namespace
}  // namespace ninefold::rules
