#include <gtest/gtest.h>

#include "client/bot/brain/mind.hpp"
#include "client/bot/brain/racer.hpp"
#include "engine/generator/generator.hpp"
#include "engine/solver/solver.hpp"
#include "tests/unit/client/scripted_server.hpp"

namespace ninefold::bot {
namespace {

using namespace std::chrono_literals;

struct Solve {
  Grid grid;
  Seconds time{};
  int moves = 0;
  int mistakes = 0;
};

Solve play_out(const GeneratedPuzzle& made, bool at_once, const Style& style, Grid entries = {}) {
  Mind mind(made.puzzle, at_once, style, "race");
  entries = entries.size() == 0 ? Grid(made.solution.size()) : entries;
  Solve solve{made.puzzle.givens};
  while (const auto intent = mind.next(entries)) {
    solve.time += intent->time;
    if (const auto entry = intent->entry) {
      const bool right = entry->digit == made.solution[entry->cell];
      ++solve.moves;
      solve.mistakes += right ? 0 : 1;
      entries.set(entry->cell, right || !at_once ? entry->digit : std::nullopt);
    }
  }
  for (const Cell cell : entries.filled()) {
    solve.grid.set(cell, entries[cell]);
  }
  return solve;
}

Solve sum_of_solves(int count, bool at_once, Style style) {
  Solve sum;
  for (int i = 0; i < count; ++i) {
    const GeneratedPuzzle made = *generate({}, "bots", i);
    style.seed = i;
    const Solve solve = play_out(made, at_once, style);
    EXPECT_EQ(solve.grid, made.solution);
    sum.time += solve.time;
    sum.moves += solve.moves;
    sum.mistakes += solve.mistakes;
  }
  return sum;
}

TEST(Mind, SolvesEverySizeAndVariant) {
  for (const int size : all_sizes) {
    for (const Variant variant : all_variants) {
      const Specification kind{.size = size, .variant = variant, .level = Level::easy};
      if (check(kind)) {
        const GeneratedPuzzle made = *generate(kind, "bots");
        EXPECT_EQ(play_out(made, false, {}).grid, made.solution) << size << ' ' << name(variant);
      }
    }
  }
}

TEST(Mind, FallsBackOnTheSolverWhereNoStepIsOpen) {
  const Puzzle blank{Layout::classic(6)};
  Mind mind(blank, true, {.pace = 0s}, "race");
  Grid entries(6);
  while (const auto intent = mind.next(entries)) {
    if (intent->entry) {
      entries.set(intent->entry->cell, intent->entry->digit);
    }
  }
  EXPECT_TRUE(entries.full());
  EXPECT_EQ(first_clash({blank.layout, entries}), std::nullopt);
}

TEST(Mind, TheFourStrengthsTakeAPersonsTimesOnMediumPuzzles) {
  for (const auto& [strength, minutes] :
       {std::pair(wire::BOT_STRENGTH_GENTLE, 14.0), std::pair(wire::BOT_STRENGTH_STEADY, 8.0),
        std::pair(wire::BOT_STRENGTH_SHARP, 5.0), std::pair(wire::BOT_STRENGTH_FIERCE, 3.0)}) {
    const Seconds mean = sum_of_solves(40, true, {.strength = strength}).time / 40;
    EXPECT_NEAR(mean / 1min, minutes, minutes * 0.2);
  }
}

TEST(Mind, HarderStepsAndFewerOpeningsTakeLonger) {
  const auto time_for = [](const Search& search) {
    return Temperament({}, "race").finding(search);
  };
  EXPECT_GT(time_for({30, 2, 40}), time_for({12, 2, 40}));
  EXPECT_GT(time_for({12, 1, 40}), time_for({12, 2, 40}));
}

TEST(Mind, SlipsNowAndThenAndRecoversUnderBothRules) {
  for (const bool at_once : {true, false}) {
    const Solve sum = sum_of_solves(20, at_once, {.strength = wire::BOT_STRENGTH_GENTLE});
    EXPECT_GT(sum.mistakes, 10);
    EXPECT_LT(sum.mistakes, sum.moves / 10);
  }
}

TEST(Mind, APaceIsTheMeanTimeBetweenMovesAndZeroIsNoWaitAtAll) {
  const Solve paced = sum_of_solves(30, true, {.pace = 2s});
  EXPECT_NEAR(paced.time.count() / paced.moves, 2, 0.15);
  const Solve rushed = sum_of_solves(10, true, {.pace = 0s});
  EXPECT_EQ(rushed.time, 0s);
  EXPECT_EQ(rushed.mistakes, 0);
}

TEST(Mind, KeepsAnEarlierRunsRightDigitsAndMendsItsWrongOnes) {
  const GeneratedPuzzle made = *generate({}, "bots");
  Grid entries(9);
  for (const Cell cell : made.puzzle.givens.blanks()) {
    entries.set(cell, made.solution[cell]);
  }
  const Cell wrong = entries.filled().front();
  entries.set(wrong, Digit(entries[wrong]->value() % 9 + 1));
  const Solve solve = play_out(made, false, {.pace = 0s}, entries);
  EXPECT_EQ(solve.grid, made.solution);
  EXPECT_EQ(solve.moves, 1);
}

TEST(Racer, WaitsForItsVerdictAndThenForTheLockoutBeforeItTriesAgain) {
  client::test::ScriptedServer server;
  server.resume(client::test::running_room());
  Racer racer(server.session, {.pace = 0s});
  racer.advance(server.now);
  racer.advance(server.now);
  const wire::Move first = server.judge(wire::Verdict::WRONG, 2s);
  racer.advance(server.now);
  ASSERT_EQ(racer.next_deadline(), server.now + 2s);
  server.wait(2s);
  EXPECT_TRUE(server.heard.empty());
  racer.advance(server.now);
  EXPECT_EQ(server.take().move().cell(), first.cell());
}

}  // namespace
}  // namespace ninefold::bot
