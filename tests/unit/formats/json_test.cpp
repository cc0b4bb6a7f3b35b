#include <string>

#include <gmock/gmock.h>

#include "engine/formats/plain_text.hpp"
#include "tests/unit/formats/samples.hpp"

namespace ninefold::formats {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string small_givens = R"("givens":[4,0,3,0,0,3,4,1,3,2,1,0,0,0,0,3])";
const std::string small_object = R"({"size":4,)" + small_givens + "}";

std::string object_with(const std::string& more) {
  return R"({"size":4,)" + small_givens + "," + more + "}";
}

TEST(Json, NeedsOnlySizeAndGivensHoweverItIsLaidOut) {
  for (const std::string& text :
       {small_object, replaced(replaced(small_object, ",", ",\n    "), "{", "{\n"),
        "// exported\n" + small_object, "```json\n" + small_object + "\n```",
        replaced(small_object, "3", "3.0"), object_with(R"("remark":"a } and a \" [","seed":null)"),
        R"({"givens":")" + small + "\"}",
        std::string(R"({"givens":[[4,0,3,0],[0,3,4,1],[3,2,1,0],[0,0,0,3]]})")}) {
    EXPECT_THAT(found_in(text), ElementsAre(small)) << text;
  }
}

TEST(Json, StreamsAListThatIsLongerThanOnePuzzleMayBe) {
  const std::string padded = object_with(R"("remark":")" + repeated("a", 50'000) + "\"");
  EXPECT_THAT(found_in("[" + repeated(padded + ",", 29) + padded + "]"),
              testing::AllOf(testing::SizeIs(30), testing::Each(small)));
}

TEST(Json, GoesOnAfterALineThatIsCutShort) {
  EXPECT_THAT(found_in(small_object + "\n" + small_object.substr(0, 24) + "\n" + small_object),
              ElementsAre(small, "line 2: the JSON ends early", small));
}

TEST(Json, TakesTheVariantXToMeanDiagonals) {
  EXPECT_EQ(puzzle_in(object_with(R"("variant":"x")")).layout.variant(), Variant::x);
}

TEST(Json, NamesEachFault) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {object_with(R"("version":2)"), "newer version"},
      {object_with(R"("version":"one")"), "not a version"},
      {object_with(R"("format":"other")"), "has the format"},
      {object_with(R"("variant":"killer")"), "the variant is killer"},
      {object_with(R"("variant":"classic","diagonals":true)"), "the variant is classic"},
      {object_with(R"("variant":"windoku")"), "not classic, x, jigsaw or killer"},
      {object_with(R"("diagonals":"yes")"), "true or false"},
      {object_with(R"("regions":[0,1])"), "regions cover 2 cells"},
      {object_with(R"("cages":{})"), "must be a list"},
      {object_with(R"("cages":[7])"), "needs \"sum\""},
      {object_with(R"("cages":[{"sum":3,"cells":[0,0]}])"), "cell 0 twice"},
      {object_with(R"("cages":[{"sum":3,"cells":[0,900]}])"), "outside the grid"},
      {object_with(R"("cages":[{"sum":3,"cells":[0,1]},{"sum":3,"cells":[1,2]}])"), "two cages"},
      {object_with(R"("big":1e999)"), "too large"},
      {object_with("\n\n\"level\":easy"), "line 3: the JSON is not valid"},
      {replaced(small_object, "[4", "[5"), "5 at r1c1"},
      {replaced(small_object, "[4", "[1.5"), "item 1 of \"givens\""},
      {replaced(small_object, ":4", ":9"), "16 cells"},
      {replaced(small_object, ":4", ":-5"), "not -5"},
      {R"({"size":4})", "needs \"givens\""},
      {R"({"a":)" + repeated("[", 32) + repeated("]", 32) + "}", "32 deep"},
      {object_with(R"("remark":")" + repeated("abcdefgh", 140'000) + "\""), "1 MiB"},
  };
  const std::string next_line = "\n" + small_object;
  for (const auto& [text, cause] : cases) {
    EXPECT_THAT(found_in(text + next_line), ElementsAre(HasSubstr(cause), small)) << shown(text);
  }
}

TEST(Brackets, HoldAGridAsProgramsWriteIt) {
  for (const std::string& text : {
           "[" + laid_out(first, "[%,%,%,%,%,%,%,%,%],", "0") + "]",
           "[\n" + laid_out(first, "[\n" + repeated("%,\n", 9) + "],\n", "null") + "]",
           "[" + laid_out(first, "%, ", "0") + "]",
           "board = [" + laid_out(first, "[" + repeated("\"%\",", 9) + "],\n") + "]",
           "int grid[9][9] = {\n" + laid_out(first, "  {%, %, %, %, %, %, %, %, %},\n", "0") + "};",
           "[" + laid_out(first, " [%. %. %. %. %. %. %. %. %.]\n", "0") + "]",
           laid_out(first, "[%, %, %, %, %, %, %, %, %],\n", "0"),
           "[" + laid_out(first, "'%%%%%%%%%',\n") + "]",
           "[\"" + first + "\"]",
       }) {
    EXPECT_THAT(found_in(text), ElementsAre(first)) << text;
  }
  EXPECT_THAT(found_in("[" + laid_out(small, "%,", "0") + "]"), ElementsAre(small));
}

TEST(Brackets, ThatNestTooDeepOrNeverCloseAreRefused) {
  EXPECT_THAT(found_in(repeated("[", 100'000)), ElementsAre(HasSubstr("32 deep")));
  EXPECT_THAT(found_in("[[1,0,0,0],[0,0"), ElementsAre(HasSubstr("ends early")));
}

}  // namespace
}  // namespace ninefold::formats
