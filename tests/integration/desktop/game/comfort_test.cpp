// What spares a player a click, a squint or a second look.

#include <QScrollBar>

#include "client/core/hints/hint.hpp"
#include "client/desktop/board/digit_pad.hpp"
#include "client/desktop/board/scene.hpp"
#include "client/desktop/widgets/label.hpp"
#include "tests/integration/desktop/game/solo.hpp"

namespace ninefold::desktop {
namespace {

class Comfort : public Solo {
protected:
  void use_large_german() {
    Preferences preferences = shell().preferences;
    preferences.language = Language::german;
    preferences.text_scale = 200;
    shell().prefer(preferences);
  }
};

TEST_F(Comfort, EnterOnTheHomePageContinuesTheLastGame) {
  deal();
  const Candidate written = decoy();
  write(written);
  restart();
  await("Saved games");
  inspect("home-alone");
  press(Qt::Key_Return);
  await(Screen::game);
  EXPECT_EQ(shown(written.cell).digit, written.digit);
}

TEST_F(Comfort, TheEditorListsOnlyItsOwnKeysAndOneOfThemPlays) {
  deal();
  shell().go(Screen::enter);
  press(Qt::Key_F1);
  await("Play this puzzle");
  EXPECT_TRUE(sees("Select several cells"));
  EXPECT_FALSE(sees("Next mode"));
  EXPECT_FALSE(sees("Centre note"));
  press(Qt::Key_Escape);
  paste(QString::fromStdString(made.puzzle.givens.line()));
  await("One solution");
  press(Qt::Key_Return, Qt::ControlModifier);
  await(Screen::game);
  EXPECT_EQ(game().board().puzzle(), made.puzzle);
}

TEST_F(Comfort, TheEditorFitsTheSmallestWindowInLargeGerman) {
  use_large_german();
  shell().go(Screen::enter);
  inspect("enter-german", {Window::smallest_size});
  EXPECT_EQ(view().visibleRegion().boundingRect().width(), view().width());
  shell().go(Screen::settings);
  inspect("settings-german", {Window::smallest_size});
}

TEST_F(Comfort, TheCompactWindowShowsAStepsWholeSentenceAndNamesTheMode) {
  deal({9, Variant::killer, Level::hard});
  shell().set_compact(true);
  press(Qt::Key_X);
  await("Corner notes");
  inspect("compact-mode", {Frame::smallest_compact_size});
  press(Qt::Key_Z);
  EXPECT_FALSE(sees("Corner notes"));

  press(Qt::Key_F7);
  await(", so ");
  const auto& sentence =
      reach<Label>("the sentence", [](const Label& one) { return one.text().contains(", so "); });
  inspect("compact-step", {Frame::compact_size, Frame::smallest_compact_size});
  EXPECT_FALSE(find_widget<Pressable>(window()));
  EXPECT_FALSE(find_widget<QScrollBar>(window()));
  EXPECT_GE(sentence.visibleRegion().boundingRect().height(),
            sentence.heightForWidth(sentence.width()));
}

TEST_F(Comfort, SixteenKeysTakeTwoRowsInANarrowWindow) {
  deal({.size = 16, .level = Level::easy});
  const auto& pad = reach<DigitPad>("the pad");
  inspect("pad-16", {Window::smallest_size});
  EXPECT_EQ(pad.key(Digit(9))->x(), 0);
  EXPECT_GT(pad.key(Digit(9))->y(), pad.key(Digit(1))->geometry().bottom());
  inspect("pad-16", {Window::usual_size});
  EXPECT_EQ(pad.key(Digit(9))->y(), 0);
}

TEST_F(Comfort, AFirstRecordIsThePersonalBest) {
  deal({4, Variant::classic, Level::easy});
  fill();
  await("Your first at this level");
  EXPECT_TRUE(sees("Personal best"));
  EXPECT_FALSE(sees("–"));
  inspect("first-record");
}

TEST_F(Comfort, ShareKeepsCompanyAfterAGameSolvedForThePlayer) {
  deal();
  pick("More", "Solve this at once");
  await("Solved for you");
  inspect("solved-for-you");
  const auto top = [&](const QString& label) {
    return find_button(window(), label)->mapToGlobal(QPoint()).y();
  };
  EXPECT_EQ(top("Share"), top("Statistics"));
}

TEST_F(Comfort, AKillersCandidatesRespectItsSumsAndHintsKnowThat) {
  deal({9, Variant::killer, Level::hard});
  press(Qt::Key_M);
  const client::Board& played = game().board();
  const auto cage = std::ranges::find_if(played.layout().cages(),
                                         [](const Cage& one) { return one.cells.size() == 2; });
  ASSERT_NE(cage, played.layout().cages().end());
  const Cell first = cage->cells.front();
  const Cell second = (cage->cells - CellSet{first}).front();
  write({first, truth(first)});
  EXPECT_EQ(shown(second).candidates, DigitSet{truth(second)});
  EXPECT_EQ(client::marks_in_view(played)[second.index()].ruled_out,
            played.layout().digits() - DigitSet{truth(second)});
  for (const Cell cell : played.grid().blanks()) {
    EXPECT_TRUE(shown(cell).candidates.contains(truth(cell)));
  }
  press(Qt::Key_H);
  await("Where to look");
}

TEST(HintedBoard, KeepsThePlayersColoursUntilTheArgumentIsDrawn) {
  BoardPicture picture;
  picture[Cell(0)].colour = 3;
  Overlay overlay{.areas = {{Cell(0), Cell(1)}}};
  const auto colour = [&] {
    return Scene(picture, overlay, {0, 0, 400, 400}).picture()[Cell(0)].colour;
  };
  EXPECT_EQ(colour(), 3);
  overlay.tokens = {{{Cell(1), Digit(5)}, Role::placed}};
  EXPECT_EQ(colour(), 0);
}

}  // namespace
}  // namespace ninefold::desktop
