#include <string>

#include <gmock/gmock.h>

#include "tests/unit/formats/samples.hpp"

namespace ninefold::formats {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string sheet_of(const std::string& line, const std::string& before = "",
                     const std::string& after = "", std::string_view blank = "") {
  return laid_out(line, before + "%,%,%,%,%,%,%,%,%" + after + "\n", blank);
}

const std::string empty_row = ",,,,,,,,\n";
// Its first row and last column are blank, so its digits alone do not show where it lies.
const std::string hollow =
    "............8925..1.5.3.7..5..72.....4....65.7.1..5............6.....92..573..18.";

TEST(Sheet, ReadsEachSeparatorQuotingAndNumberStyle) {
  for (const std::string& text : {
           sheet_of(first),
           sheet_of(first, "", "", "0"),
           sheet_of(first, "  (", "),", "0"),
           replaced(sheet_of(first), ",", ";"),
           replaced(sheet_of(first), ",", "\t"),
           replaced(sheet_of(first), ",", ", "),
           replaced(sheet_of(first, "\"", "\""), ",", "\",\""),
           replaced(replaced(sheet_of(first), "5", "5.0"), "7", "7.00E+00"),
           replaced(replaced(sheet_of(first), ",", ";"), "5", "5,0"),
           replaced(sheet_of(first), "5", "５"),
           laid_out(first, "\"% % %\",\"% % %\",\"% % %\"\n"),
           "sep=;\n" + replaced(sheet_of(first), ",", ";"),
           laid_out(first, "\"%%%%%%%%%\",,,\n"),
       }) {
    EXPECT_THAT(found_in(text), ElementsAre(first)) << text;
  }
}

TEST(Sheet, FindsTheGridAmongTitlesHeadingsAndPadding) {
  for (const std::string& line : {first, hollow}) {
    for (const std::string& text : {
             "\"Sunday, round 2\",,,,,,,,\n" + empty_row + sheet_of(line),
             "Round,2,,,,,,,\n" + sheet_of(line) + "Good luck!,,,,,,,,\n",
             "# Exported today\n" + sheet_of(line) + repeated(empty_row, 2),
             "A,B,C,D,E,F,G,H,I\n" + sheet_of(line),
             "1,2,3,4,5,6,7,8,9\n" + sheet_of(line),
             "c1,c2,c3,c4,c5,c6,c7,c8,c9\n" + sheet_of(line),
             ",0,1,2,3,4,5,6,7,8\n" + sheet_of(line, "$,"),
             sheet_of(line, "Row $,"),
             "12" + empty_row + sheet_of(line),
             ",V1,V2,V3,V4,V5,V6,V7,V8,V9\n" + sheet_of(line, "\"$\",", "", "NA"),
             banded(line, "%,%,%,,%,%,%,,%,%,%\n", ",,,,,,,,,,\n", ""),
             sheet_of(line) + repeated(empty_row, 9),
             sheet_of(line, "", ","),
             sheet_of(line, "", ",checked"),
             ",,,,,,,,,,,\n" + sheet_of(line, ",,", ","),
             sheet_of(line.substr(0, 9)) + "\n" + sheet_of(line.substr(9)),
         }) {
      EXPECT_THAT(found_in(text), ElementsAre(line)) << text;
    }
  }
}

TEST(Sheet, ReadsSeveralGridsHoweverTheyAreParted) {
  for (const std::string& between :
       {std::string(), std::string("\n"), empty_row, "Next" + empty_row}) {
    const auto found = found_in(
        replaced(repeated(sheet_of(first) + "@" + sheet_of(second) + "@", 9), "@", between));
    ASSERT_THAT(found, testing::SizeIs(18)) << between;
    for (int i = 0; i < 18; ++i) {
      EXPECT_EQ(found[i], i % 2 == 0 ? first : second) << between << i;
    }
  }
}

TEST(Sheet, ReadsAPuzzleFromEachRowOf81Columns) {
  EXPECT_THAT(found_in(laid_out(first + second, repeated("%,", 80) + "%\n", "")),
              ElementsAre(first, second));
}

TEST(Sheet, RefusesToChooseBetweenTwoPlacesForTheGrid) {
  const std::string sparse = repeated(".", 40) + "5" + repeated(".", 40);
  EXPECT_THAT(found_in(sheet_of(sparse) + empty_row), ElementsAre(HasSubstr("more than one")));
}

TEST(Sheet, NamesARowWithASeparatorTooFewOrTooMany) {
  const std::string top = sheet_of(first.substr(0, 18));
  const std::string bottom = sheet_of(first.substr(27));
  EXPECT_THAT(found_in(top + "1,5,,3,,7,,8\n" + bottom),
              ElementsAre(HasSubstr("line 3: row 3 has 8 cells")));
  EXPECT_THAT(found_in(top + "1,,,5,,3,,7,,8\n" + bottom),
              ElementsAre(HasSubstr("line 3: row 3 has 10 cells")));
}

TEST(Sheet, NamesAMissingRowAndAFieldThatIsNoDigit) {
  EXPECT_THAT(found_in(sheet_of(first.substr(9))), ElementsAre(HasSubstr("8 rows")));
  for (const std::string field : {"n/a", "#DIV/0!", "5.5", "-5", "12", "about 5"}) {
    EXPECT_THAT(found_in("9,3," + field + sheet_of(first).substr(4)),
                ElementsAre(HasSubstr("'" + field + "' at cell 3")));
  }
  EXPECT_THAT(found_in(replaced(sheet_of(first), empty_row, "NaN" + empty_row)),
              ElementsAre(HasSubstr("'NaN' at cell 55")));
}

}  // namespace
}  // namespace ninefold::formats
