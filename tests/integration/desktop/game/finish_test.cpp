#include "tests/integration/desktop/game/solo.hpp"

namespace ninefold::desktop {
namespace {

using namespace std::chrono_literals;

class Finish : public Solo {
protected:
  static constexpr PuzzleKind small{4, Variant::classic, Level::easy};

  /// A small puzzle on which that much time has been spent.
  void deal_after(client::Millis time) {
    deal(small);
    client::GameState state = game().state();
    state.elapsed = time;
    shell().play(state);
  }
  [[nodiscard]] client::Tally stored_tally() {
    const auto document = client::statistics_document(shell().data_folder);
    restart();
    return client::tally_of(document.load()->value, small);
  }
};

TEST_F(Finish, AHardPuzzleIsPlayedToTheEndThroughAMistake) {
  deal();
  write(decoy());
  fill();
  await("Solved!");
  EXPECT_FALSE(sees("Assisted"));
}

TEST_F(Finish, AKillerIsPlayedToTheEnd) {
  deal({9, Variant::killer, Level::hard});
  press(Qt::Key_M);
  inspect("game-killer");
  press(Qt::Key_M);
  fill();
  await("Your first at this level");
  EXPECT_FALSE(game().running());
}

TEST_F(Finish, ASixteenBySixteenIsPlayedToTheEnd) {
  deal({.size = 16, .level = Level::medium});
  press(Qt::Key_M);
  inspect("game-16");
  press(Qt::Key_M);
  fill();
  await("Solved!");
  EXPECT_EQ(game().board().grid(), made.solution);
}

TEST_F(Finish, AFasterGameSetsARecordUnlessItWasAssisted) {
  deal_after(10min);
  fill();
  await("Your first at this level");

  deal_after(5min);
  fill();
  await("A new personal best!");
  EXPECT_TRUE(sees("10:0"));
  inspect("game-finished");

  deal_after(1min);
  click("Hint");
  await("Assisted");
  fill();
  await("An assisted game sets no record.");
  click("Statistics");
  await("3 puzzles solved in all");
  EXPECT_EQ(chosen("Size"), "4×4");
  inspect("statistics");

  const client::Tally tally = stored_tally();
  EXPECT_EQ(tally.assisted, 1);
  EXPECT_EQ(tally.unassisted, 2);
  EXPECT_GE(tally.best, 5min);
  EXPECT_LT(tally.best, 10min);
}

TEST_F(Finish, AFullGridThatIsWrongIsNoFinish) {
  deal(small);
  for (const Cell cell : blanks()) {
    write({cell, Digit(1)});
  }
  await("The grid is full, but something is wrong.");
  EXPECT_FALSE(game().finished());
}

TEST_F(Finish, TheSolutionShowsAndHidesWithoutLosingProgress) {
  deal();
  const Candidate wrong = decoy();
  write(wrong);
  write(decoy(), Qt::ControlModifier);
  const BoardPicture before = board();
  pick("More", "Show the solution");
  EXPECT_EQ(shown(wrong.cell).digit, truth(wrong.cell));
  EXPECT_TRUE(sees("Assisted"));
  press(Qt::Key_Delete);
  inspect("game-solution");
  press(Qt::Key_F6);
  EXPECT_EQ(board(), before);
}

TEST_F(Finish, SolvingAtOnceCanBeUndoneAndIsNotCounted) {
  deal(small);
  write({blanks().front(), Digit(2)}, Qt::ShiftModifier);
  const std::vector<client::Marks> before = game().board().marks();
  pick("More", "Solve this at once");
  await("Solved for you");
  EXPECT_EQ(game().board().grid(), made.solution);
  press(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(game().board().marks(), before);
  EXPECT_TRUE(game().running());
  EXPECT_EQ(stored_tally().solved(), 0);
}

TEST_F(Finish, SolvingStepByStepExplainsEachStepAndCanRunByItself) {
  deal(small);
  const std::size_t open = blanks().size();
  pick("More", "Solve this step by step");
  await("Step 3 of 3");
  inspect("game-walkthrough");
  EXPECT_EQ(blanks().size(), open);
  press(Qt::Key_F7);
  EXPECT_EQ(blanks().size(), open - 1);
  click("Run");
  require("two more steps", [&] { return blanks().size() <= open - 3; });
  click("Fill in the rest");
  await("Solved for you");
}

}  // namespace
}  // namespace ninefold::desktop
