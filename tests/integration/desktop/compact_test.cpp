#include "client/desktop/board/board_widget.hpp"
#include "tests/support/qt/player.hpp"

namespace ninefold::desktop {
namespace {

void await_size(Player& player, QSize size) {
  player.require("the size", [&] { return player.window().layout()->geometry().size() == size; });
}

/// Fills a blank with arrows and a digit alone.
void key_in(Player& player, Cell cell, Digit digit) {
  const int size = player.board().layout.size();
  const auto cursor = [&] { return (*player.board().selection.begin()).index(); };
  player.press(Qt::Key_Right);
  for (int step = 0; step < size && cursor() % size != cell.index() % size; ++step) {
    player.press(Qt::Key_Right);
  }
  for (int step = 0; step < size && cursor() != cell.index(); ++step) {
    player.press(Qt::Key_Down);
  }
  player.press(static_cast<Qt::Key>(Qt::Key_0 + digit.value()));
}

TEST(Compact, StartsOnABoardAloneThatTheKeyboardPlaysToItsEnd) {
  Player player(Launch{.compact = true});
  const Grid solution = player.solution();
  await_size(player, Frame::compact_size);
  EXPECT_FALSE(find_widget<Pressable>(player.window()));
  EXPECT_GE(player.reach<BoardWidget>("the board").width(), Frame::compact_size.width() - 8);
  player.inspect("compact", {Frame::smallest_compact_size, Frame::compact_size});

  player.press(Qt::Key_F1);
  player.await("Compact window, and back");
  player.inspect("compact-shortcuts", {Frame::smallest_compact_size, Frame::compact_size});
  player.press(Qt::Key_Escape);
  for (int step = 0; step < 3; ++step) {
    player.press(Qt::Key_H);
    player.await(" · ");
  }
  player.inspect("compact-hint", {Frame::smallest_compact_size, Frame::compact_size});
  player.press(Qt::Key_Escape);

  for (const Cell cell : player.blanks()) {
    key_in(player, cell, *solution[cell]);
  }
  player.await("Solved");
  player.inspect("compact-solved", {Frame::smallest_compact_size, Frame::compact_size});
  player.press(Qt::Key_F2);
  player.require("another puzzle", [&] { return !player.blanks().empty(); });
  player.press(Qt::Key_N, Qt::ControlModifier);
  player.await(Screen::new_game);
  player.inspect("compact-new-game", {Frame::compact_size});
  player.press(Qt::Key_Return);
  player.await(Screen::game);
  EXPECT_TRUE(player.window().compact());
}

TEST(Compact, AKeyLeadsInAndOutWithTheSameGameAndEachSizeIsRemembered) {
  constexpr QSize whole(900, 700);
  constexpr QSize small(300, 320);
  Player player;
  player.window().resize(whole);
  await_size(player, whole);
  player.press(Qt::Key_M, Qt::ControlModifier);
  const Cell cell = player.blanks().front();
  const Grid solution = player.solution();
  key_in(player, cell, *solution[cell]);
  player.window().resize(small);
  await_size(player, small);

  player.press(Qt::Key_M, Qt::ControlModifier);
  await_size(player, whole);
  player.await("Hint");
  EXPECT_EQ(player.board()[cell].digit, solution[cell]);

  player.restart();
  EXPECT_EQ(player.window().size(), whole);
  player.restart({.compact = true});
  EXPECT_EQ(player.window().size(), small);
  EXPECT_EQ(player.solution(), solution);
  EXPECT_EQ(player.board()[cell].digit, solution[cell]);
}

TEST(Compact, APageThatNeedsRoomBringsTheWholeWindowBack) {
  Player player(Launch{.compact = true});
  player.await(Screen::game);
  player.press(Qt::Key_Comma, Qt::ControlModifier);
  player.await(Screen::settings);
  await_size(player, Window::usual_size);
}

TEST(Reflow, ALongNoticeShowsWholeInTheSmallestWindow) {
  const QString sentence = QString("Something went wrong, and this says what. ").repeated(4);
  Player player;
  player.shell().announce(sentence);
  player.inspect("notice", {Window::smallest_size});
  const auto& notice =
      player.reach<Label>("the notice", [&](const Label& one) { return one.text() == sentence; });
  EXPECT_GE(notice.visibleRegion().boundingRect().height(), notice.heightForWidth(notice.width()));
}

TEST(Reflow, TheBoardGrowsWithTheWindowFromAPhonesSizeTo4K) {
  Player player;
  player.click("Classic");
  player.click("Start");
  const auto& board = player.reach<BoardWidget>("the board");
  for (const QSize size :
       {QSize(360, 640), QSize(768, 1024), QSize(1366, 700), QSize(3840, 2160)}) {
    player.inspect("reflow-game", {size});
    EXPECT_EQ(board.width(), board.height());
    EXPECT_GE(board.width(), std::min(size.width(), size.height()) * 3 / 4) << size.width();
    EXPECT_EQ(board.visibleRegion().boundingRect(), board.rect()) << size.width();
  }
  player.press(Qt::Key_Home, Qt::AltModifier);
  player.inspect("reflow-home", {{768, 1024}, {3840, 2160}});
}

}  // namespace
}  // namespace ninefold::desktop
