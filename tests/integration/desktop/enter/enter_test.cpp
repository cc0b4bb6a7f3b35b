#include <QThreadPool>
#include <fstream>
#include <future>
#include <string_view>

#include "client/core/learn/specimens.hpp"
#include "client/desktop/board/board_widget.hpp"
#include "client/desktop/board/digit_pad.hpp"
#include "client/desktop/theme/wording.hpp"
#include "engine/formats/writer.hpp"
#include "tests/support/qt/player.hpp"

namespace ninefold::desktop {
namespace {

class Entering : public testing::Test {
protected:
  Entering() {
    player.click("Enter your own");
    player.await("Nothing entered yet");
  }

  [[nodiscard]] BoardWidget& grid() const { return player.reach<BoardWidget>("the grid"); }

  void type(std::string_view keys) {
    for (const char key : keys) {
      player.press(key == '\n' ? Qt::Key_Return : static_cast<Qt::Key>(key));
    }
  }

  [[nodiscard]] std::string digits_on_show() const {
    std::string line;
    for (const CellPicture& cell : grid().picture().cells) {
      line += cell.digit ? cell.digit->symbol() : '.';
    }
    return line;
  }

  void await_digits(const std::string& line) const {
    player.require("the digits", [&] { return digits_on_show() == line; });
  }

  void drop(const std::string& name, const std::string& text) {
    std::ofstream(player.folder() / name) << text;
    player.drop(player.folder() / name);
  }

  [[nodiscard]] bool can(const QString& label) {
    return find_button(player.window(), label)->isEnabled();
  }

  Player player;
  const client::Exercise paper = client::example_of(Technique::naked_pair);
  const std::string givens = paper.puzzle.givens.line();
};

TEST_F(Entering, APuzzleIsJudgedAsItIsTypedAndThenPlayed) {
  type("5 5");
  player.await("two 5s in row 1");
  EXPECT_TRUE(grid().picture()[Cell(0)].clashes);
  EXPECT_FALSE(can("Play"));
  player.inspect("enter-clash");
  player.click("Clear");

  type(givens.substr(0, 54));
  player.await("Several solutions");
  player.require("marked cells", [&] { return grid().picture().marked.size() >= 4; });
  player.inspect("enter-several");

  type(givens.substr(54));
  player.await("One solution · Hard");
  EXPECT_TRUE(grid().picture().marked.empty());
  player.click("Play");
  player.await(Screen::game);
  await_digits(givens);
}

TEST_F(Entering, APastedPuzzleIsSolvedAndShared) {
  player.paste(QString::fromStdString(*formats::write(paper.puzzle, formats::Format::grid)));
  player.await("One solution · Hard");
  player.click("Solve");
  EXPECT_EQ(digits_on_show(), paper.solution.line());
  player.inspect("enter-solved");
  player.click("Hide solution");
  EXPECT_EQ(digits_on_show(), givens);
  player.click("Print or share");
  player.await(Screen::share);
}

TEST_F(Entering, ADraftOutlivesPlayingAnotherPuzzleAndAnUndoAfterARestart) {
  type("123");
  const std::string draft = digits_on_show();
  player.paste(QString::fromStdString(givens));
  player.await("One solution");
  player.click("Play");
  player.await(Screen::game);
  player.restart();
  player.click("Enter your own");
  await_digits(draft);
  player.press(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(digits_on_show(), draft);
}

TEST_F(Entering, AGameIsAssistedOnceItsSolutionWasSeen) {
  player.paste(QString::fromStdString(givens));
  player.await("One solution");
  player.click("Solve");
  player.click("Hide solution");
  player.click("Play");
  player.await(Screen::game);
  player.await("Assisted");
}

TEST_F(Entering, ThePadTypesTooAndSixteenRowsTakeLetters) {
  player.choose("Size", size_text(16));
  QWidget& key = *player.reach<DigitPad>("the pad").key(Digit(16));
  player.click_at(key, [&] { return key.rect().center(); });
  player.click("Blank");
  type("C1");
  EXPECT_THAT(digits_on_show(), testing::StartsWith("G.C1."));
  player.await("Several solutions");
  player.inspect("enter-sixteen");
}

TEST_F(Entering, ASearchThatTakesLongCanBeStoppedAndBegunAgain) {
  type("1");
  player.await("Several solutions");
  {
    // The search waits for a thread until this promise is destroyed.
    std::promise<void> release;
    const std::shared_future<void> released = release.get_future();
    for (int thread = 0; thread < QThreadPool::globalInstance()->maxThreadCount(); ++thread) {
      QThreadPool::globalInstance()->start([released] { released.wait(); });
    }
    type("2");
    player.await("Counting solutions…");
    player.click("Stop");
    player.await("You stopped the search.");
    EXPECT_FALSE(can("Solve"));
  }
  player.click("Count again");
  player.await("Several solutions");
  EXPECT_TRUE(can("Solve"));
}

TEST_F(Entering, ASlipThatClashesWithNothingIsMarked) {
  const auto [cell, digit] = paper.steps.front().removals.front();
  player.paste(QString::fromStdString(givens));
  player.await("One solution");
  player.enter(cell, digit);
  player.await("look for the slip among those");
  EXPECT_TRUE(grid().picture().marked.contains(cell));
  EXPECT_FALSE(can("Solve"));
}

TEST_F(Entering, WhatIsHalfTypedSurvivesABadFileAndARestart) {
  type("12\n03");
  const std::string typed = "12........3" + std::string(70, '.');
  drop("<b>short.txt", givens.substr(1));
  player.await("Cannot read “<b>short.txt”: line 1");
  EXPECT_EQ(digits_on_show(), typed);

  player.restart();
  player.click("Enter your own");
  await_digits(typed);
}

TEST_F(Entering, AFileOfManyGivesAListToPickFrom) {
  const std::string easy = client::sample_of(Variant::classic).givens.line();
  std::string text = easy + '\n' + easy.substr(2) + '\n';
  for (int number = 3; number <= 300; ++number) {
    text += (number == 290 ? givens : easy) + '\n';
  }
  drop("book.txt", text);
  player.await("300 puzzles, of which 1 cannot be read.");
  player.await("Easy");
  player.inspect("enter-list");
  player.click("Puzzle 3");
  player.await("One solution · Easy");

  player.click("Back to the list");
  player.type("Go to number", "301");
  player.press(Qt::Key_Return);
  player.await("Type a number from 1 to 300.");
  player.type("Go to number", "290");
  player.press(Qt::Key_Return);
  player.await("Page 25 of 25");
  player.press(Qt::Key_Return);
  await_digits(givens);
}

TEST_F(Entering, CagesAreDrawnByKeyboard) {
  player.choose("Puzzle", "Killer");
  player.press(Qt::Key_Right, Qt::ShiftModifier);
  type("18\n");
  player.await("needs a sum from 3 to 17");
  type("10\n");
  ASSERT_EQ(grid().picture().layout.cages().size(), 1);
  EXPECT_EQ(grid().picture().layout.cages().front().sum, 10);
  EXPECT_EQ(grid().cursor_cell(), Cell(2));
  player.await("Several solutions");
  EXPECT_TRUE(grid().picture().marked.empty());
  player.inspect("enter-cages");
}

TEST_F(Entering, AJigsawWaitsForItsPieces) {
  player.choose("Size", size_text(4));
  player.choose("Puzzle", "Jigsaw");
  for (const Qt::Key arrow : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right}) {
    player.press(arrow, Qt::ShiftModifier);
  }
  type("\n");
  player.await("3 piece");
  EXPECT_THAT(grid().picture().regions,
              testing::ElementsAre(0, 1, 1, 1, 0, 1, 1, 1, 0, 0, 1, 1, 1, 1, 1, 1));
  EXPECT_FALSE(can("Play"));
  player.inspect("enter-pieces");
}

}  // namespace
}  // namespace ninefold::desktop
