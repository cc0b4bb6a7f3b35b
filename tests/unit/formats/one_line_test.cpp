#include <string>

#include <gmock/gmock.h>

#include "tests/unit/formats/samples.hpp"

namespace ninefold::formats {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(OneLine, TakesAnyUsualBlank) {
  for (const auto* blank : {".", "0", "*", "_", "-", "x", "X", "?", "#", "o", " ", "·", "\xB7"}) {
    EXPECT_THAT(found_in(replaced(second, ".", blank)), ElementsAre(second)) << blank;
  }
}

TEST(OneLine, ReadsEverySizeFromOneList) {
  EXPECT_THAT(found_in(small + "\n" + middling + "\n" + first + "\n" + large + "\n" + small),
              ElementsAre(small, middling, first, large, small));
}

TEST(OneLine, FindsThePuzzleAmongIdsRatingsAndRemarks) {
  const std::string zeros = replaced(first, ".", "0");
  for (const std::string& line :
       {first + " #12 a warm-up", "#12 " + first, "3. " + first, first + ";3;final",
        "0f3a9921c7d4 " + zeros + "  7.1", "17,\"" + first + "\",24,2.3", "Puzzle: " + zeros + ".",
        "d41d8cd98f00b204e9800998ecf8427e\t" + first, "9x9:" + first, "<b>" + first + "</b>&nbsp;",
        "**" + first + "**", "\x1B[32m" + first + "\x1B[0m", "[code]" + first + "[/code]",
        "[7] " + first, zeros + ",9." + first_solved.substr(1) + "E+80", "'" + zeros, zeros + ".0",
        first + " from https://example.org/2026/12"}) {
    EXPECT_THAT(found_in(line), ElementsAre(first)) << line;
  }
  EXPECT_THAT(found_in(small + " easy 2.5"), ElementsAre(small));
}

TEST(OneLine, ReadsCellsOrRowsWithGapsBetween) {
  for (const auto* pattern : {"% ", "%,", "%%% ", "%%%%%%%%%/", "%%%%%%%%%|"}) {
    EXPECT_THAT(found_in(laid_out(first, pattern)), ElementsAre(first)) << pattern;
  }
}

TEST(OneLine, LeavesOutTheDigitsThatHoDoKuMarksAsPlaced) {
  EXPECT_THAT(found_in(":0000:x:93+8" + first.substr(3) + ":611 612::"), ElementsAre(first));
}

TEST(OneLine, TellsAPuzzleFromTheSolutionBesideIt) {
  EXPECT_THAT(found_in("puzzle,solution\n" + first + "," + first_solved + "\n" + first_solved +
                       "," + first + "\n"),
              ElementsAre(first, first));
}

TEST(OneLine, DoesNotTakeTheSolutionForAPuzzleThatLostACell) {
  EXPECT_THAT(found_in(first.substr(1) + "," + first_solved), ElementsAre(HasSubstr("80 cells")));
  EXPECT_THAT(found_in(first_solved + "," + first.substr(1)), ElementsAre(HasSubstr("80 cells")));
}

TEST(OneLine, RefusesTwoDifferentPuzzlesOnALine) {
  EXPECT_THAT(found_in(first + " " + second), ElementsAre(HasSubstr("two grids")));
}

TEST(OneLine, ReadsEachOfSeveralSoloIds) {
  EXPECT_THAT(found_in("2x2:1o 2x2:o2"), ElementsAre("1...............", "...............2"));
}

TEST(OneLine, KeepsASolvedGridThatHasALineOfItsOwn) {
  EXPECT_THAT(found_in(first + "\n" + first_solved), ElementsAre(first, first_solved));
}

TEST(OneLine, NamesTheLineAndGoesOnWithTheRest) {
  EXPECT_THAT(
      found_in("# Tonight\n" + first + "\n" + second.substr(1) + "\n" + second + "\n123\n" + first),
      ElementsAre(first, "line 3 has 80 cells; a 9×9 puzzle has 81", second,
                  HasSubstr("line 5 has 3 cells"), first));
}

TEST(OneLine, SetsADamagedLineAgainstTheSizeOfItsList) {
  EXPECT_THAT(found_in(first + "\n" + first.substr(0, 30) + "\n93.1.\n" + second),
              ElementsAre(first, "line 2 has 30 cells; a 9×9 puzzle has 81",
                          "line 3 has 5 cells; a 9×9 puzzle has 81", second));
}

TEST(OneLine, TakesNoTimeIdOrDottedLineInATitleForAPuzzle) {
  for (const std::string title :
       {"Saved 2023-01-12_10-30", "2023-01-12_10-30", "Exported 2024031412301234",
        "Puzzle 2024-03-14-12.30", "id 1000000000000001 created",
        "Seed: 123456789012345678901234567890", "Puzzle 1........................12",
        "Puzzle........................12"}) {
    const std::string heading = title + "\n";
    EXPECT_THAT(found_in(heading + rows_of(first)), ElementsAre(first)) << title;
    EXPECT_THAT(found_in(heading + first), ElementsAre(first)) << title;
  }
  EXPECT_THAT(found_in(replaced(small, ".", "0") + " easy"), ElementsAre(small));
}

TEST(OneLine, TakesADotTooManyForAFullStopOnlyInASentence) {
  EXPECT_THAT(found_in("Try this one: " + first + "."), ElementsAre(first));
  EXPECT_THAT(found_in("See https://example.org/?p=" + first + ". It is hard."),
              ElementsAre(first));
  for (const std::string before : {"", "easy ", "https://example.org/?p="}) {
    EXPECT_THAT(found_in(before + first + "."), ElementsAre(HasSubstr("82 cells"))) << before;
  }
}

TEST(OneLine, ReadsRowsThatRunOnAsProgramsWriteThem) {
  for (const std::string& line : {"(" + laid_out(first, "(%, %, %, %, %, %, %, %, %), ", "0") + ")",
                                  "A = [" + laid_out(first, "% % % % % % % % %; ", "0") + "];",
                                  laid_out(first, "%%%%%%%%%,", "0")}) {
    EXPECT_THAT(found_in(line), ElementsAre(first)) << line;
  }
}

TEST(OneLine, TakesTheSolvedCellsOfNineCandidatesACell) {
  std::string marks;
  for (const char given : first) {
    for (char digit = '1'; digit <= '9'; ++digit) {
      marks += given == '.' || given == digit ? digit : '.';
    }
  }
  EXPECT_THAT(found_in(marks), ElementsAre(first));
}

TEST(OneLine, NamesAStraySymbolAndItsCell) {
  EXPECT_THAT(found_in(first.substr(0, 9) + "q" + first.substr(10)),
              ElementsAre(HasSubstr("line 1: 'q' at cell 10")));
  EXPECT_THAT(found_in("7" + middling.substr(1)), ElementsAre(HasSubstr("'7' at cell 1")));
}

TEST(OneLine, SaysWhenASpreadsheetMadeANumberOfThePuzzle) {
  for (const auto* line : {"9.30100002E+80", "9,30100002E+80;9,38157E+80", "12,9.3e+80,easy"}) {
    EXPECT_THAT(found_in(line), ElementsAre(HasSubstr("spreadsheet"))) << line;
  }
}

TEST(OneLine, PassesOverCommentsTitlesAndUnderlines) {
  EXPECT_THAT(found_in("2\nClub night, 25.12.2026\n" + repeated("-", 81) + "\n# " + second + "\n" +
                       first + "\n2026-12-25\nNumber of Givens: 31\n" + second),
              ElementsAre(first, second));
}

TEST(OneLine, ReadsSixteenSmallPuzzlesAsSixteen) {
  EXPECT_THAT(found_in(repeated(small + "\n", 16)), testing::SizeIs(16));
  EXPECT_THAT(found_in(repeated("1.....2..3.....4\n", 16)), testing::SizeIs(16));
  EXPECT_THAT(found_in(small + "\n" + small.substr(1) + "\n" + small),
              ElementsAre(small, HasSubstr("line 2 has 15 cells"), small));
}

TEST(OneLine, RefusesSixteenLinesThatCouldBeOnePuzzleOrSixteen) {
  EXPECT_THAT(found_in("1.....2..3.....4\n" + repeated("................\n", 15)),
              ElementsAre(HasSubstr("one 16×16 puzzle or sixteen 4×4")));
}

TEST(WebLink, CarriesTheGivensInAnyPart) {
  const std::string zeros = replaced(first, ".", "0");
  for (const std::string& link :
       {"https://example.org/solver.htm?bd=" + zeros, "https://example.org/play/" + first,
        "http://example.org/?" + zeros, "https://example.org/#" + zeros + "&level=2",
        "Try <https://example.org/?id=12&p=" + zeros + ">, it is hard",
        "https://example.org/p-" + zeros + "-easy", "https://example.org/" + first + ".html",
        "https://example.org/?p=" + replaced(first, ".", "%2E")}) {
    EXPECT_THAT(found_in(link), ElementsAre(first)) << link;
  }
}

TEST(WebLink, EachOfSeveralOnALineIsReadOnce) {
  const std::string one = "https://example.org/?p=" + first;
  const std::string two = "https://example.org/?p=" + second;
  const std::vector<std::string> lines{
      one + " " + two, one + " " + second,
      "<a href=\"" + one + "\">" + one + "</a><a href=\"" + two + "\">" + second + "</a>"};
  for (const std::string& line : lines) {
    EXPECT_THAT(found_in(line), ElementsAre(first, second)) << line;
  }
}

TEST(WebLink, NamesItsVariantInThePathOrTheQuery) {
  const auto link = [](const std::string& page) { return "https://" + page + "p=" + first; };
  for (const auto* page :
       {"a.org/diagonal-sudoku?", "a.org/?variant=diagonal&", "a.org/sudoku/x/?"}) {
    EXPECT_EQ(puzzle_in(link(page)).layout.variant(), Variant::x) << page;
  }
  for (const auto* page :
       {"a.org/ColourSudoku.aspx?", "a.org/hypersudoku?", "a.org/?type=irregular&",
        "a.org/anti-diagonal?", "a.org/?antiknight=1&"}) {
    EXPECT_THAT(found_in(link(page)), ElementsAre(HasSubstr("variant"))) << page;
  }
  for (const auto* page : {"killersudoku.org/classic?", "sudoku-x.org/?", "a.org/linux-sudoku?",
                           "a.org/?diagonal=0&color=red&", "a.org/?to=https://jigsaw.org/?"}) {
    EXPECT_EQ(puzzle_in(link(page)).layout.variant(), Variant::classic) << page;
  }
}

TEST(WebLink, WithoutGivensIsOnlyARemark) {
  EXPECT_THAT(found_in("https://example.org/t/1234567890123456789012345678\n" + rows_of(first)),
              ElementsAre(first));
}

TEST(WebLink, ThatIsCutShortIsAFault) {
  EXPECT_THAT(found_in("https://example.org/?bd=" + first.substr(0, 70)),
              ElementsAre(HasSubstr("70 cells")));
}

TEST(WebLink, ToAVariantIsNeverReadAsClassic) {
  EXPECT_EQ(puzzle_in("https://example.org/SudokuX.aspx?bd=" + first).layout.variant(), Variant::x);
  EXPECT_THAT(found_in("https://example.org/jigsaw.aspx?shape=3&bd=" + first),
              ElementsAre(HasSubstr("variant")));
}

}  // namespace
}  // namespace ninefold::formats
