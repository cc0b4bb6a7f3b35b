#include <QAccessible>
#include <QCoreApplication>

#include "client/desktop/board/digit_pad.hpp"
#include "tests/integration/desktop/game/solo.hpp"

namespace ninefold::desktop {
namespace {

using namespace std::chrono_literals;
using Play = Solo;

std::vector<std::string> games_kept(const Shell& shell) {
  std::vector<std::string> ids;
  for (const auto& save : *shell.games.list()) {
    if (!save->deleted_at) {
      ids.push_back(save->game.id);
    }
  }
  return ids;
}

TEST_F(Play, ANewGameIsOfTheKindChosenAndTheNextIsReadyAtOnce) {
  press(Qt::Key_N, Qt::ControlModifier);
  choose("Size", "6×6");
  choose("Puzzle", "Jigsaw");
  choose("Symmetry", "Left–right");
  click("Medium");
  inspect("new-game");
  click("Start");
  await("Jigsaw · Medium · 6×6");
  const Puzzle first = game().board().puzzle();
  for (const Cell cell : first.givens.filled()) {
    EXPECT_TRUE(first.givens[first.layout.cell_at(first.layout.row_of(cell),
                                                  5 - first.layout.column_of(cell))]);
  }

  require("the stock", [&] {
    return shell().stock.ready({{6, Variant::jigsaw, Level::medium}, shell().preferences.symmetry});
  });
  press(Qt::Key_F2);
  EXPECT_NE(game().board().puzzle(), first);
}

TEST_F(Play, AnotherPuzzleDropsTheLastOnlyIfItWasUntouched) {
  const auto another = [&] {
    std::string left = game().id();
    press(Qt::Key_F2);
    require("another puzzle", [&] { return game().id() != left; });
    return left;
  };
  deal();
  write(decoy());
  const std::string begun = another();
  another();
  const std::string present = game().id();
  require("the disk", [&] { return !shell().games.busy(); });
  EXPECT_THAT(games_kept(shell()), testing::UnorderedElementsAre(begun, present));
}

TEST_F(Play, ADigitCleansNotesAndOneUndoBringsThemBack) {
  deal();
  const Cell cell = blanks().front();
  const Cell peer = (made.puzzle.layout.peers(cell) & made.puzzle.givens.blanks()).front();
  select(cell);
  select(peer, Qt::ControlModifier);
  const auto key = static_cast<Qt::Key>(truth(cell).symbol());
  press(key, Qt::ShiftModifier);
  press(key, Qt::ControlModifier);
  press(Qt::Key_V);
  press(Qt::Key_4);
  press(Qt::Key_Z);
  const CellPicture noted{
      .corner_notes = {truth(cell)}, .centre_notes = {truth(cell)}, .colour = 4};
  EXPECT_EQ(shown(cell), noted);

  write({cell, truth(cell)});
  EXPECT_EQ(shown(peer), CellPicture{.colour = 4});
  click("Undo");
  EXPECT_EQ(shown(peer), noted);
  EXPECT_EQ(shown(cell), noted);
  click("Redo");
  EXPECT_EQ(shown(cell).digit, truth(cell));
  inspect("game");

  pick("More", "Restart");
  EXPECT_EQ(shown(cell), CellPicture());
  click("Take that back");
  EXPECT_EQ(shown(cell).digit, truth(cell));
}

TEST_F(Play, ADigitOnThePadGoesIntoTheCellsClickedNext) {
  deal();
  const Cell cell = blanks().front();
  QWidget& key = *reach<DigitPad>("the pad").key(truth(cell));
  click_at(key, [&] { return key.rect().center(); });
  select(cell);
  EXPECT_EQ(shown(cell).digit, truth(cell));
}

TEST_F(Play, AClickPicksAnAutomaticCandidate) {
  deal();
  click("Automatic candidates");
  const Candidate wanted = decoy();
  EXPECT_TRUE(shown(wanted.cell).candidates.contains(truth(wanted.cell)));
  select(wanted.cell);
  inspect("game-candidates");
  click_at(view(), [&] { return view().note_rect(wanted).center(); });
  EXPECT_EQ(shown(wanted.cell).digit, wanted.digit);
  press(Qt::Key_M);
  EXPECT_TRUE(shown(blanks().back()).candidates.empty());
}

TEST_F(Play, UndoNeverReachesIntoThePreviousPuzzle) {
  deal();
  write(decoy());
  write(decoy());
  press(Qt::Key_Z, Qt::ControlModifier);
  deal({.level = Level::easy});
  const BoardPicture fresh = board();
  for (const Qt::Key key : {Qt::Key_Z, Qt::Key_Z, Qt::Key_Y}) {
    press(key, Qt::ControlModifier);
    EXPECT_EQ(board(), fresh);
  }
  EXPECT_FALSE(find_button(window(), "Undo")->isEnabled());
  EXPECT_FALSE(find_button(window(), "Redo")->isEnabled());
}

TEST_F(Play, MistakesShowAsThePlayerChooses) {
  deal();
  const Candidate quiet = decoy();
  write(quiet);
  const Cell loud = blanks().back();
  write({loud,
         *made.solution[(made.puzzle.layout.peers(loud) & made.puzzle.givens.filled()).front()]});
  EXPECT_TRUE(shown(loud).clashes);
  EXPECT_EQ(shown(quiet.cell).style, DigitStyle::entered);
  pick("More", "Mark every wrong digit");
  EXPECT_EQ(shown(quiet.cell).style, DigitStyle::rejected);
  press(Qt::Key_K);
  EXPECT_FALSE(shown(loud).clashes);
  EXPECT_EQ(shown(quiet.cell).style, DigitStyle::entered);
}

TEST_F(Play, APauseHidesThePuzzleStopsTheClockAndTakesNoKeys) {
  deal({9, Variant::killer, Level::easy});
  select(blanks().front());
  const BoardPicture before = view().picture();
  click("Pause");
  EXPECT_EQ(view().picture(), BoardPicture());
  EXPECT_FALSE(game().running());
  press(Qt::Key_5);
  press(Qt::Key_H);
  inspect("game-paused");
  press(Qt::Key_P);
  EXPECT_EQ(view().picture(), before);
  EXPECT_TRUE(game().running());
  EXPECT_FALSE(game().assisted());
}

TEST_F(Play, TheClockDoesNotRunWhileTheComputerSleeps) {
  client::Instant now;
  GamePage page(shell(), [&] { return now; });
  page.open(
      client::GameState::fresh(generate(Specification::of({}), "sleep")->puzzle, Level::medium));
  page.show();
  for (const std::chrono::seconds gap : {2s, std::chrono::seconds(8h), 3s}) {
    now += gap;
    page.refresh();
  }
  EXPECT_EQ(page.game()->elapsed(), 5s);
}

TEST_F(Play, TheCompactWindowIsTheBoardAloneAndIsPlayedByKeyboard) {
  deal({4, Variant::classic, Level::easy});
  press(Qt::Key_M, Qt::ControlModifier);
  require("a board that fills it",
          [&] { return window().compact() && view().width() >= window().width() - 8; });
  EXPECT_EQ(find_widget<Pressable>(window()), nullptr);
  const std::vector sizes{Frame::smallest_compact_size, Frame::compact_size};
  press(Qt::Key_P);
  inspect("compact-paused", sizes);
  press(Qt::Key_P);
  press(Qt::Key_Right);
  for (const Cell cell : made.solution.cells()) {
    press(static_cast<Qt::Key>(truth(cell).symbol()));
    if (game().finished()) {
      break;
    }
    press(Qt::Key_Right);
    if (cell.index() % 4 == 3) {
      press(Qt::Key_Down);
    }
  }
  await("Solved!");
  inspect("compact-finished", sizes);
  press(Qt::Key_Return);
  require("another puzzle", [&] { return !game().finished(); });
  EXPECT_TRUE(window().compact());
}

TEST_F(Play, TheLargestTextStillFits) {
  shell().choose(&Preferences::text_scale, text_scales.back());
  QCoreApplication::processEvents();
  deal();
  inspect("game-large");
  hear_whole_hint();
  inspect("hint-large");
}

TEST_F(Play, AScreenReaderFollowsTheCursorAndFindsNothingInAPause) {
  deal();
  const Cell cell = blanks().front();
  write({cell, Digit(4)}, Qt::ShiftModifier);
  QAccessibleInterface* cells = QAccessible::queryAccessibleInterface(&view());
  ASSERT_NE(cells->focusChild(), nullptr);
  EXPECT_EQ(cells->focusChild()->text(QAccessible::Name),
            QString("Row 1, column %1, empty, corner notes 4").arg(cell.index() + 1));
  press(Qt::Key_P);
  EXPECT_EQ(cells->child(made.puzzle.givens.filled().front().index())->text(QAccessible::Value),
            "empty");
  deal({.size = 16, .level = Level::easy});
  EXPECT_EQ(cells->childCount(), 256);
}

}  // namespace
}  // namespace ninefold::desktop
