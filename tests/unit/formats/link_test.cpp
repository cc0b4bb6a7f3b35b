#include "engine/formats/link.hpp"

#include <string>

#include <gmock/gmock.h>

#include "tests/unit/formats/samples.hpp"

namespace ninefold::formats {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string first_link() {
  return link_to(puzzle_in(first));
}

TEST(Link, IsShorterThanTheLineThatItHolds) {
  EXPECT_THAT(first_link(), testing::StartsWith("ninefold://puzzle/"));
  EXPECT_LT(first_link().size(), first.size());
}

TEST(Link, IsFoundInASentence) {
  const std::string link = first_link();
  for (const std::string& text : {"Try " + link + ".", "<" + link + ">", link + "/",
                                  replaced("[@](@)", "@", link), "NINEFOLD" + link.substr(8)}) {
    EXPECT_THAT(found_in(text), ElementsAre(first)) << text;
  }
}

TEST(Link, CutShortAnywhereSaysSoAndSparesTheNextLine) {
  const std::string link = link_to(puzzle_in(large));
  for (std::size_t length = 10; length < link.size(); ++length) {
    EXPECT_THAT(found_in(link.substr(0, length) + "\n" + second),
                ElementsAre(HasSubstr("cut short"), second))
        << length;
  }
}

TEST(Link, WithAnyCharacterChangedIsRefused) {
  const std::string link = first_link();
  for (std::size_t at = link.rfind('/') + 1; at < link.size(); ++at) {
    for (const char c : link_alphabet) {
      std::string changed = link;
      changed[at] = c;
      EXPECT_EQ(read_link(changed).has_value(), changed == link) << changed;
    }
  }
}

TEST(Link, WrappedByAMailProgramStillOpens) {
  const std::string link = first_link();
  for (const auto* fold : {"\n", "\r\n> ", "=\n"}) {
    for (std::size_t at = 10; at < link.size(); ++at) {
      const std::string text = "See " + link.substr(0, at) + fold + link.substr(at) + " soon\n";
      EXPECT_THAT(found_in(text), ElementsAre(first)) << text;
    }
  }
  const std::string longer = link_to(puzzle_in(large));
  EXPECT_THAT(
      found_in(longer.substr(0, 50) + "\n" + longer.substr(50, 50) + "\n" + longer.substr(100)),
      ElementsAre(large));
}

TEST(Link, ToARoomIsNotAPuzzle) {
  EXPECT_THAT(found_in("ninefold://join/localhost:9819/abc/def"),
              ElementsAre(HasSubstr("not a link to a puzzle")));
}

}  // namespace
}  // namespace ninefold::formats
