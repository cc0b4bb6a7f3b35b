#include "client/core/enter/editor.hpp"

#include <string_view>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "client/core/enter/sketch_document.hpp"
#include "client/core/learn/specimens.hpp"
#include "tests/support/temporary_folder.hpp"

namespace ninefold::client {
namespace {

/// On a 4×4 grid.
class Copying : public testing::Test {
protected:
  Copying() { editor.replace({4, {}}); }

  /// A full stop is a blank, "/" is Enter and "<" is Backspace.
  void type(std::string_view keys) {
    for (const char key : keys) {
      switch (key) {
        case '.': editor.type(std::nullopt); break;
        case '/': editor.end_row(); break;
        case '<': editor.backspace(); break;
        default: editor.type(Digit(key - '0')); break;
      }
    }
  }

  void select(std::initializer_list<int> indices) {
    editor.apply(input::Deselect{});
    for (const int index : indices) {
      editor.apply(input::Pick{Cell(index), Picking::extend});
    }
  }

  [[nodiscard]] std::string line() const { return editor.sketch().givens().line(); }

  Editor editor;
};

TEST_F(Copying, EnterEndsAShortRowAndSkipsNothingAfterAFullOne) {
  type("1/.2.3//4");
  EXPECT_EQ(line(), "1....2.3....4...");
}

TEST_F(Copying, BackspaceStepsBackAndAKeyTooManyLeavesTheFirstRow) {
  type("12<3////4");
  EXPECT_EQ(line(), "13.............4");
}

TEST_F(Copying, ADigitTooBigForTheGridIsNotTyped) {
  type("92");
  EXPECT_EQ(line(), "2...............");
}

TEST_F(Copying, UndoBringsBackAPuzzleThatWasReplacedWithItsCursor) {
  type("12");
  editor.replace(Sketch(sample_of(Variant::killer)));
  editor.apply(input::Undo{});
  type("3");
  EXPECT_EQ(line(), "123.............");
}

TEST_F(Copying, ClashesFollowTheVariant) {
  type("1//..1");
  EXPECT_TRUE(editor.sketch().clashes().empty());
  editor.set_variant(Variant::x);
  EXPECT_EQ(editor.sketch().clashes(), (CellSet{Cell(0), Cell(10)}));
}

TEST_F(Copying, TheLastPieceDrawsItself) {
  editor.set_variant(Variant::jigsaw);
  select({0, 1, 2});
  EXPECT_EQ(editor.draw_piece(), Misfit::piece_size);
  for (const auto piece : {std::array{0, 1, 2, 4}, {3, 5, 6, 7}, {8, 9, 12, 13}}) {
    select({piece[0], piece[1], piece[2], piece[3]});
    EXPECT_EQ(editor.draw_piece(), std::nullopt);
  }
  EXPECT_EQ(editor.sketch().missing_pieces(), 0);
  EXPECT_THAT(editor.sketch().puzzle().layout.plan().regions,
              testing::ElementsAre(0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3));
}

TEST_F(Copying, ACageNeedsASumThatItCanMakeAndReplacesThoseItOverlaps) {
  editor.set_variant(Variant::killer);
  select({0, 1});
  EXPECT_EQ(editor.draw_cage(2), Misfit::cage_sum);
  EXPECT_EQ(editor.draw_cage(8), Misfit::cage_sum);
  EXPECT_EQ(editor.draw_cage(7), std::nullopt);
  select({0, 4});
  EXPECT_EQ(editor.draw_cage(3), std::nullopt);
  ASSERT_EQ(editor.sketch().cages().size(), 1);

  select({0});
  type("4");
  EXPECT_EQ(editor.sketch().clashes(), CellSet{Cell(0)});
}

TEST(Sketch, HoldsEachVariantWholeAndIsKeptAsItIs) {
  const test::TemporaryFolder folder;
  for (const Variant variant : all_variants) {
    const Puzzle puzzle = sample_of(variant);
    ASSERT_TRUE(sketch_in(folder.path()).update([&](Sketch& kept) { kept = Sketch(puzzle); }));
    EXPECT_EQ(sketch_in(folder.path()).load()->value.puzzle(), puzzle);
  }
}

TEST(Sketch, OpensTheSampleOfVersionOne) {
  const test::TemporaryFolder folder;
  const Document<Sketch> document = sketch_in(folder.path());
  std::filesystem::copy_file(NINEFOLD_SOURCE "/tests/compat/client/sketch-v1.json",
                             document.file());
  const Sketch sketch = document.load()->value;
  EXPECT_EQ(sketch.givens().line(), "1..............2");
  EXPECT_EQ(sketch.variant(), Variant::killer);
  EXPECT_EQ(sketch.cages().at(0).sum, 7);
  EXPECT_THAT(sketch.pieces(), testing::ElementsAre(CellSet{Cell(0), Cell(1), Cell(2), Cell(4)}));
}

}  // namespace
}  // namespace ninefold::client
