#include "client/core/game/game.hpp"

#include <gtest/gtest.h>

#include "tests/unit/client/sample_puzzle.hpp"

namespace ninefold::client {
namespace {

using namespace std::chrono_literals;

class GameTest : public testing::Test {
protected:
  void enter(int cell, int digit, std::optional<Mode> mode = {}) {
    game.apply(input::Pick{Cell(cell)}, now);
    game.apply(input::Press{Digit(digit), mode}, now);
  }
  void pass(Millis time) { game.tick(now += time); }

  Game game{GameState::fresh(test::small_puzzle(), Level::easy)};
  Instant now;
};

TEST_F(GameTest, TheClockCountsNeitherSleepNorPauses) {
  game.start_clock(now);
  pass(1s);
  pass(8h);
  pass(1s);
  game.stop_clock(now);
  pass(2s);
  game.start_clock(now);
  pass(1s);
  EXPECT_EQ(game.elapsed(), 3s);
}

TEST_F(GameTest, TheLastDigitStopsTheClockForGood) {
  game.start_clock(now);
  enter(1, 2);
  enter(2, 3);
  enter(3, 4);
  now += 700ms;
  enter(5, 4);
  EXPECT_FALSE(game.apply(input::Undo{}, now));
  game.assist();
  game.start_clock(now);
  pass(1s);
  EXPECT_TRUE(game.finished());
  EXPECT_FALSE(game.assisted());
  EXPECT_EQ(game.elapsed(), 700ms);
}

TEST_F(GameTest, BeingSolvedForCanBeUndoneButStaysAssisted) {
  enter(1, 2, Mode::centre);
  const std::vector<Marks> before = game.board().marks();
  input::Deduce rest;
  for (const Cell cell : test::small_puzzle().givens.blanks()) {
    rest.entries.push_back({cell, test::small_solution()[cell]});
  }
  game.fill_in(rest, now);
  ASSERT_TRUE(game.given_up());
  Game reopened(game.state());
  EXPECT_TRUE(reopened.apply(input::Undo{}, now));
  EXPECT_EQ(reopened.board().marks(), before);
  EXPECT_FALSE(reopened.state().given_up);

  game.apply(input::Undo{}, now);
  EXPECT_FALSE(game.finished());
  EXPECT_TRUE(game.assisted());
  EXPECT_EQ(game.board().marks(), before);
}

TEST_F(GameTest, ItsStateBringsBackMarksHistoryAndTime) {
  game.start_clock(now);
  enter(1, 2);
  enter(2, 4, Mode::corner);
  pass(2s);
  Game again(game.state());
  EXPECT_EQ(again.state(), game.state());
  EXPECT_EQ(again.elapsed(), 2s);
  again.apply(input::Undo{}, now);
  EXPECT_TRUE(again.board().at(Cell(2)).corner.empty());
}

TEST_F(GameTest, AStateThatDoesNotFitItsPuzzleIsRefused) {
  const auto passes = [&](const std::function<void(GameState&)>& damage) {
    GameState state = game.state();
    damage(state);
    return static_cast<bool>(check(state));
  };
  EXPECT_TRUE(passes([](GameState&) {}));
  EXPECT_FALSE(passes([](GameState& state) { state.marks.pop_back(); }));
  EXPECT_FALSE(passes([](GameState& state) { state.marks[0].digit = Digit(2); }));
  EXPECT_FALSE(passes([](GameState& state) { state.marks[1].corner = {Digit(5)}; }));
  EXPECT_FALSE(passes([](GameState& state) { state.elapsed = -1s; }));
  EXPECT_FALSE(
      passes([](GameState& state) { state.history.record({{Cell(16), {}, {.colour = 1}}}); }));
}

}  // namespace
}  // namespace ninefold::client
