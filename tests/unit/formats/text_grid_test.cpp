#include <string>

#include <gmock/gmock.h>

#include "tests/unit/formats/samples.hpp"

namespace ninefold::formats {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string boxed_row = "| % % % | % % % | % % % |\n";
const std::string boxed_border = "+-------+-------+-------+\n";

std::string boxed(const std::string& line, std::string_view blank = ".") {
  return boxed_border + banded(line, boxed_row, boxed_border, blank) + boxed_border;
}

std::string with_rows(const std::string& line, int size, std::string_view gap = "") {
  return laid_out(line, repeated("%" + std::string(gap), size) + "\n");
}

TEST(TextGrid, ReadsEveryUsualDrawing) {
  for (const std::string& text : {
           rows_of(first),
           boxed(first),
           banded(first, "%%%|%%%|%%%\n", "-----------\n"),
           banded(first, "%%%!%%%!%%%\n", "---!---!---\n"),
           "*-----------*\n" + banded(first, " |%%%|%%%|%%%|\n", " |---+---+---|\n", "X"),
           banded(first, " % % % | % % % | % % %\n", "-------|-------|-------\n"),
           banded(first, "% % %  % % %  % % %\n", "\n"),
           banded(first, "%%%\t%%%\t%%%\n", "\t\n"),
           banded(first, "║ % % % │ % % % │ % % % ║\n", "╟───────┼───────┼───────╢\n", "·"),
           banded(first, "> % % % | % % % | % % %\n", ">\n"),
           laid_out(first, "| % | % | % | % | % | % | % | % | % |\n|---|---|---|\n", " "),
           laid_out(first, "[%][%][%] [%][%][%] [%][%][%]\n", "_"),
           laid_out(first, "%%%%%%%%%\n\n"),
           "[code]" + boxed(first) + "[/code]",
           "```text\n" + rows_of(first) + "```\n",
       }) {
    EXPECT_THAT(found_in(text), ElementsAre(first)) << text;
  }
}

// The seventh row of `first` is blank, and so looks like a border.
TEST(TextGrid, TellsABlankRowFromABorder) {
  for (const auto* blank : {"-", "_", "*", "0", "x", "#"}) {
    EXPECT_THAT(found_in(rows_of(first, blank)), ElementsAre(first)) << blank;
  }
  EXPECT_THAT(found_in(boxed(first, " ")), ElementsAre(first));
  EXPECT_THAT(found_in(boxed(first, "-")), ElementsAre(first));
  EXPECT_THAT(found_in(banded(first, "%%%%%%%%%\n", "---------\n")), ElementsAre(first));
  EXPECT_THAT(found_in(banded(first, boxed_row, "|       |       |       |\n")),
              ElementsAre(first));
}

TEST(TextGrid, ReadsSpacesForBlanksWithNoBorders) {
  EXPECT_THAT(found_in("Sunday\n" + rows_of(first, " ") + "\n" + rows_of(second, " ") + first),
              ElementsAre(first, second, first));
  std::string trimmed_rows = rows_of(second, " ");
  for (int i = 0; i < 8; ++i) {
    trimmed_rows = replaced(trimmed_rows, " \n", "\n");
  }
  EXPECT_THAT(found_in(trimmed_rows), ElementsAre(second));
}

TEST(TextGrid, ReadsPlusBlanksLabelledRowsAndDecimals) {
  for (const std::string& text :
       {rows_of(first, "+"), laid_out(first, "Row $: %%%%%%%%%\n"),
        laid_out(first, repeated("%.000000000000000000e+00 ", 9) + "\n", "0"),
        laid_out(first, repeated("% ", 9) + "\n", "NA")}) {
    EXPECT_THAT(found_in(text), ElementsAre(first)) << text;
  }
}

TEST(TextGrid, SaysThatGridsStandSideBySide) {
  EXPECT_THAT(found_in(laid_out(first + second, "%%%%%%%%%   %%%%%%%%%\n")),
              ElementsAre(HasSubstr("side by side")));
}

TEST(TextGrid, PassesOverHeadingsOfRowsAndColumns) {
  for (const std::string& text : {
           "1 2 3 4 5 6 7 8 9\n" + with_rows(first, 9, " "),
           "    1 2 3   4 5 6   7 8 9\n" + laid_out(first, "$ " + boxed_row),
           "   c1 c2 c3 c4 c5 c6 c7 c8 c9\n" + laid_out(first, "r$ " + boxed_row),
           "    A B C   D E F   G H I\n" + laid_out(first, "$ | % % % | % % % | % % % | $\n"),
       }) {
    EXPECT_THAT(found_in(text), ElementsAre(first)) << text;
  }
}

TEST(TextGrid, PassesOverTitlesThatAreMostlyDigits) {
  for (const auto* title : {"214", "2026", "25.1.2026", "No. 12345", "9 x 9", "#1", "12/25", "...",
                            "Grid 01", "[Puzzle]", "[Easy]", "#B03-08-2026", "Ninefold: round 2",
                            "Puzzle 1 ..............................",
                            "Message-ID: <20261225043018.1234567890123@example.org>",
                            "r1c3 r2c2 r3c2 r4c4 r5c5 r6c6 r7c7 r8c8 r9c1"}) {
    for (const auto* gap : {"\n", "\n\n"}) {
      const std::string text = title + (gap + rows_of(first)) + title + gap + rows_of(second);
      EXPECT_THAT(found_in(text), ElementsAre(first, second)) << text;
    }
  }
}

TEST(TextGrid, AllowsARemarkAfterARow) {
  EXPECT_THAT(found_in(laid_out(first, "% % % | % % % | % % %  <- look here\n")),
              ElementsAre(first));
}

TEST(TextGrid, ReadsAnyNumberOfGridsWithNothingBetween) {
  const auto found = found_in(repeated(rows_of(first) + boxed(second), 50));
  ASSERT_THAT(found, testing::SizeIs(100));
  for (int i = 0; i < 100; ++i) {
    EXPECT_EQ(found[i], i % 2 == 0 ? first : second) << i;
  }
  EXPECT_THAT(found_in(rows_of(first) + with_rows(middling, 6) + with_rows(small, 4)),
              ElementsAre(first, middling, small));
}

TEST(TextGrid, IgnoresTheProgressInASavedGame) {
  const std::string played = rows_of("938" + first.substr(3));
  EXPECT_THAT(found_in("[Puzzle]\n" + rows_of(first) + "[State]\n" + played + "[PencilMarks]\n" +
                       repeated("12,,,467,5,,,,89\n", 9) + rows_of(second)),
              ElementsAre(first, second));
  EXPECT_THAT(found_in(rows_of(first) + "I0028\n" + repeated("E1047\n", 40)), ElementsAre(first));
}

TEST(TextGrid, PassesOverTheSolutionPrintedUnderAPuzzle) {
  EXPECT_THAT(found_in(boxed(first) + "\nSolution:\n" + boxed(first_solved) + "\n" + boxed(second) +
                       "\n" + boxed(first_solved)),
              ElementsAre(first, second, first_solved));
}

TEST(TextGrid, TakesOnlyTheSolvedCellsOfPencilMarks) {
  const std::string row = "| %  %  % | %  %  % | %  %  % |\n";
  for (const auto* marks : {"12", "4689", "123456789", "*46", "4-68", "(46)a"}) {
    EXPECT_THAT(found_in(".------.------.\n" + banded(first, row, ":------+------:\n", marks) +
                         "'------'------'\n"),
                ElementsAre(first))
        << marks;
  }
  const std::string sudocue = laid_out(first, "% % % % % % % % %\n", "468");
  EXPECT_THAT(found_in("9 3 u8" + sudocue.substr(7)), ElementsAre(first));
}

TEST(TextGrid, ReadsLargeGridsInEachAlphabet) {
  const auto spelled = [](std::string_view alphabet) {
    std::string line = large;
    for (char& c : line) {
      c = c == '.' ? c : alphabet[std::string_view("123456789ABCDEFG").find(c)];
    }
    return line;
  };
  for (const auto* alphabet : {"123456789ABCDEFG", "123456789abcdefg", "0123456789ABCDEF",
                               "0123456789abcdef", "ABCDEFGHIJKLMNOP", "abcdefghijklmnop"}) {
    const std::string line = spelled(alphabet);
    for (const std::string& text :
         {line, with_rows(line, 16), with_rows(line, 16, " "), with_rows(line, 16, ","),
          laid_out(line, repeated("%%%% %%%% %%%% %%%%\n", 4) + "\n")}) {
      EXPECT_THAT(found_in(text), ElementsAre(large)) << text;
    }
  }
  EXPECT_THAT(found_in(replaced(large, ".", "0")), ElementsAre(large));

  std::string numbers = with_rows(large, 16, " ");
  for (char letter = 'A'; letter <= 'G'; ++letter) {
    numbers = replaced(numbers, std::string{letter}, std::to_string(letter - 'A' + 10));
  }
  for (const auto* blank : {".", "0", "..", "00", "--"}) {
    EXPECT_THAT(found_in(replaced(numbers, ".", blank)), ElementsAre(large)) << blank;
  }
}

TEST(TextGrid, TakesTheShapeOfBoxesFromTheBars) {
  EXPECT_EQ(puzzle_in(laid_out(middling, "% % % | % % %\n")).layout, Layout::classic(6));
  EXPECT_EQ(puzzle_in(laid_out(middling, "% % | % % | % %\n")).layout, puzzle_in("3x2:zj").layout);
}

TEST(TextGrid, TakesUnderscoresOnBothDiagonalsAsSoloDoes) {
  EXPECT_EQ(puzzle_in("_ . | . 1\n. _ | _ .\n. 2 | _ .\n_ . | . _\n").layout.variant(), Variant::x);
  EXPECT_EQ(puzzle_in("_ _ | _ 1\n_ _ | _ _\n_ 2 | _ _\n_ _ | _ _\n").layout, Layout::classic(4));
}

TEST(TextGrid, RefusesADrawingOfAJigsaw) {
  EXPECT_THAT(found_in("1   .   . | .\n    +-----+\n. | .   2 | .\n. | .   .   .\n.   . | 3   .\n"),
              ElementsAre(HasSubstr("jigsaw")));
}

TEST(TextGrid, ReadsASparseLargeGridAsOnePuzzle) {
  const std::string sparse = "12" + repeated(".", 253) + "3";
  EXPECT_THAT(found_in(with_rows(sparse, 16)), ElementsAre(sparse));
}

TEST(TextGrid, CountsTheRowsOfAGridThatHasTooFewOrTooMany) {
  const std::string eight = rows_of(first).substr(10);
  const std::string ten = rows_of(second) + "1.2.3.4.5\n";
  EXPECT_THAT(
      found_in("Title\n" + eight + "\n" + ten + "\n" + rows_of(first)),
      ElementsAre("line 2: the grid has 8 rows; a 9×9 puzzle has 9", HasSubstr("10 rows"), first));
}

TEST(TextGrid, NamesARaggedRowEvenIfTheTotalIsRight) {
  const std::string ragged = first.substr(0, 9) + "\n" + first.substr(9, 8) + "\n" +
                             first.substr(17, 10) + "\n" + rows_of(first.substr(27));
  EXPECT_THAT(found_in(ragged + rows_of(second)),
              ElementsAre(HasSubstr("line 2: row 2 has 8 cells"), second));
}

TEST(TextGrid, NamesAStraySymbolAndAnUnknownSize) {
  EXPECT_THAT(found_in(boxed("9k" + first.substr(2))), ElementsAre(HasSubstr("'k' at cell 2")));
  EXPECT_THAT(found_in(repeated("1 . . 2 . . 3 .\n", 8)), ElementsAre(HasSubstr("8 cells")));
}

}  // namespace
}  // namespace ninefold::formats
