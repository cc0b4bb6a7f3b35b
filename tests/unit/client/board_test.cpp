#include "client/core/board/board.hpp"

#include <gtest/gtest.h>

#include "engine/random.hpp"
#include "tests/unit/client/sample_puzzle.hpp"

namespace ninefold::client::test {
namespace {

Effect type(Board& board, int cell, int digit, Mode mode = Mode::digit) {
  board.apply(input::Pick{Cell(cell)});
  return board.apply(input::Press{Digit(digit), mode});
}

std::vector<Marks> all_marks(const Board& board) {
  std::vector<Marks> marks;
  for (const Cell cell : board.layout().cells()) {
    marks.push_back(board.at(cell));
  }
  return marks;
}

TEST(Board, AGivenTakesAColourAndNothingElse) {
  Board board(small_puzzle());
  type(board, 0, 2);
  type(board, 0, 2, Mode::corner);
  board.apply(input::Erase{});
  type(board, 0, 7, Mode::colour);
  EXPECT_EQ(board.at(Cell(0)), (Marks{.digit = Digit(1), .colour = 7}));
}

TEST(Board, ADigitCleansItsPeersNotesAndOneUndoBringsThemBack) {
  Board board(small_puzzle());
  type(board, 3, 2, Mode::corner);
  type(board, 2, 4, Mode::centre);
  type(board, 2, 3, Mode::centre);
  type(board, 5, 4, Mode::corner);
  const auto before = all_marks(board);

  type(board, 3, 4);
  EXPECT_EQ(board.at(Cell(3)), Marks{.digit = Digit(4)});
  EXPECT_EQ(board.at(Cell(2)).centre, DigitSet{Digit(3)});
  EXPECT_EQ(board.at(Cell(5)).corner, DigitSet{Digit(4)}) << "not a peer";

  board.apply(input::Undo{});
  EXPECT_EQ(all_marks(board), before);
}

TEST(Board, ANoteGoesIntoAllSelectedCellsUnlessAllHaveIt) {
  Board board(small_puzzle());
  type(board, 1, 2, Mode::centre);
  board.apply(input::Arrow{.columns = 1, .picking = Picking::extend});
  board.apply(input::Press{Digit(2), Mode::centre});
  EXPECT_EQ(board.at(Cell(1)).centre & board.at(Cell(2)).centre, DigitSet{Digit(2)});
  board.apply(input::Press{Digit(2), Mode::centre});
  EXPECT_TRUE((board.at(Cell(1)).centre | board.at(Cell(2)).centre).empty());
}

TEST(Board, ADigitForCellsThatSeeEachOtherBecomesANote) {
  Board board(small_puzzle());
  board.apply(input::Pick{Cell(2)});
  board.apply(input::Pick{Cell(3), Picking::toggle});
  EXPECT_TRUE(board.apply(input::Press{Digit(4)}).entries.empty());
  EXPECT_EQ(board.at(Cell(2)), Marks{.corner = {Digit(4)}});

  board.apply(input::Pick{Cell(2), Picking::toggle});
  board.apply(input::Pick{Cell(5), Picking::toggle});
  EXPECT_EQ(board.apply(input::Press{Digit(4)}).entries.size(), 2U);
}

TEST(Board, EraseTakesDigitsThenNotesThenColours) {
  Board board(small_puzzle());
  type(board, 1, 3, Mode::colour);
  type(board, 1, 2);
  type(board, 2, 3, Mode::corner);
  board.apply(input::SelectAll{});
  board.apply(input::Erase{});
  EXPECT_EQ(board.grid(), small_puzzle().givens);
  EXPECT_FALSE(board.at(Cell(2)).corner.empty());
  board.apply(input::Erase{});
  EXPECT_TRUE(board.at(Cell(2)).corner.empty());
  EXPECT_EQ(board.at(Cell(1)).colour, 3);
  board.apply(input::Erase{});
  EXPECT_EQ(board.at(Cell(1)).colour, 0);
}

TEST(Board, AnArmedDigitGoesIntoEachCellThatIsClicked) {
  Board board(small_puzzle());
  board.apply(input::Arm{Digit(4)});
  board.apply(input::Pick{Cell(3)});
  board.apply(input::Pick{Cell(5)});
  EXPECT_EQ(board.left(Digit(4)), 0);
  EXPECT_EQ(board.focus(), Digit(4));
  board.apply(input::Deselect{});
  board.apply(input::Pick{Cell(1)});
  EXPECT_EQ(board.at(Cell(1)).digit, std::nullopt);
}

TEST(Board, ArrowsWrapAndTheLargestGridTakesItsHighestDigit) {
  Board board(Puzzle{Layout::classic(16)});
  board.apply(input::Pick{Cell(0)});
  board.apply(input::Arrow{.rows = -1, .columns = -1});
  board.apply(input::Press{Digit(16)});
  EXPECT_EQ(board.at(Cell(255)).digit, Digit(16));
}

TEST(Board, CellsAndDigitsThatTheGridLacksAreIgnored) {
  Board board(small_puzzle());
  type(board, 1, 5);
  board.apply(input::Pick{Cell(16)});
  EXPECT_EQ(board.selection().cursor(), Cell(1));
  EXPECT_FALSE(board.can_undo());
}

TEST(Board, ClashesAreEqualPeersAndFullCagesWithTheWrongSum) {
  Board board(Puzzle{*Layout::make({.size = 4, .cages = {{3, {Cell(0), Cell(1)}}}})});
  type(board, 0, 1);
  type(board, 12, 1);
  EXPECT_EQ(board.clashes(), (CellSet{Cell(0), Cell(12)}));
  type(board, 12, 4);
  type(board, 1, 3);
  EXPECT_EQ(board.clashes(), (CellSet{Cell(0), Cell(1)}));
}

TEST(Board, UndoNeverTakesOutAConfirmedDigitOrBringsBackItsNotes) {
  Board board(small_puzzle());
  type(board, 2, 3, Mode::corner);
  type(board, 2, 4, Mode::corner);
  type(board, 2, 4, Mode::corner);
  type(board, 3, 4, Mode::centre);
  board.confirm(Cell(3), Digit(4));

  board.apply(input::Undo{});
  EXPECT_EQ(board.at(Cell(2)), Marks()) << "the steps about 4 are gone, so this undid the 3";
  EXPECT_FALSE(board.can_undo());
  EXPECT_EQ(board.at(Cell(3)), Marks{.digit = Digit(4)});
}

TEST(Board, AnyRunOfInputsUndoesAndRedoesStepByStep) {
  Board board(Puzzle{Layout::classic(6)});
  Random random(7);
  std::vector<std::vector<Marks>> states{all_marks(board)};
  for (int i = 0; i < 300; ++i) {
    board.apply(input::Pick{Cell(random.below(36)), static_cast<Picking>(random.below(3))});
    board.apply(input::SetMode{static_cast<Mode>(random.below(4))});
    board.apply(random.below(5) == 0 ? Input(input::Erase{})
                                     : Input(input::Press{Digit(1 + random.below(6))}));
    if (all_marks(board) != states.back()) {
      states.push_back(all_marks(board));
    }
  }
  for (auto step = std::ssize(states) - 2; step >= 0; --step) {
    board.apply(input::Undo{});
    ASSERT_EQ(all_marks(board), states[step]);
  }
  EXPECT_FALSE(board.can_undo());
  for (std::size_t step = 1; step < states.size(); ++step) {
    board.apply(input::Redo{});
    ASSERT_EQ(all_marks(board), states[step]);
  }
}

}  // namespace
}  // namespace ninefold::client::test
