#include <string>

#include <gmock/gmock.h>

#include "tests/unit/formats/samples.hpp"

namespace ninefold::formats {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string game_of(const std::string& line) {
  return "<game data=\"" + replaced(line, ".", "0") + "\"/>";
}

TEST(OpenSudoku, ReadsEachGameOfACollection) {
  EXPECT_THAT(found_in("<?xml version=\"1.0\"?>\n<!DOCTYPE opensudoku>\n<opensudoku>\n"
                       "<name>Tea &amp; toast</name><comment><![CDATA[<game/>]]></comment>\n<!-- " +
                       game_of(first) + " -->" + game_of(second) + "<game note='a > b' data='" +
                       first + "'></game></opensudoku>\n" + second),
              ElementsAre(second, first, second));
}

TEST(OpenSudoku, TakesOnlyTheGivensOfASavedGame) {
  for (const std::string notes : {"-", "0|0"}) {
    std::string data = "version: 1&#10;";
    for (int i = 0; i < 81; ++i) {
      data += std::string{first_solved[i]} + "|" + notes + (first[i] == '.' ? "|1|" : "|0|");
    }
    EXPECT_THAT(
        found_in("<opensudoku version=\"2\"><folder name=\"Mine\"><game state=\"0\" data=\"" +
                 data + "\" /></folder></opensudoku>"),
        ElementsAre(first));
  }
}

TEST(OpenSudoku, NamesTheLineOfABadGameAndGoesOn) {
  EXPECT_THAT(
      found_in("<opensudoku>\n" + game_of(first.substr(1)) + "\n<game/>\n<game data=1/>\n" +
               game_of(second) + "</opensudoku>"),
      ElementsAre(HasSubstr("line 2 has 80 cells"), HasSubstr("line 3: the game has no data"),
                  HasSubstr("line 4: the XML is not valid"), second));
}

TEST(OpenSudoku, RefusesXmlThatIsCutShortTooDeepOrSomethingElse) {
  EXPECT_THAT(found_in("<opensudoku>" + game_of(first) + "<game da"),
              ElementsAre(first, HasSubstr("ends early")));
  EXPECT_THAT(found_in("<opensudoku>" + repeated("<a>", 10'000)),
              ElementsAre(HasSubstr("32 deep")));
  EXPECT_THAT(found_in("<?xml version=\"1.0\"?><svg/>"), ElementsAre(HasSubstr("not OpenSudoku")));
}

}  // namespace
}  // namespace ninefold::formats
