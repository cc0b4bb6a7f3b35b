#include "engine/formats/solo.hpp"

#include <string>

#include <gmock/gmock.h>

#include "tests/unit/formats/samples.hpp"

namespace ninefold::formats {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(SoloId, HoldsRunsOfBlanksBetweenNumbers) {
  const std::string id = "2x2:4a3b3_4_1_3_2_1d3";
  EXPECT_EQ(puzzle_in(id).givens.line(), small);
  EXPECT_EQ(*solo_id(puzzle_in(small)), id);
  for (const std::string& text :
       {"Game ID: " + id + ".", "2x2db:" + id.substr(4), "https://example.org/solo.html#" + id,
        "https://example.org/solo.html#" + replaced(id, ":", "%3A")}) {
    EXPECT_THAT(found_in(text), ElementsAre(small)) << text;
  }
}

TEST(SoloId, NamesTheHeightOfABoxFirst) {
  EXPECT_EQ(puzzle_in("2x3:zj").layout, Layout::classic(6));
  const Layout tall = puzzle_in("3x2:zj").layout;
  EXPECT_EQ(tall.region_of(tall.cell_at(2, 1)), 0);
  EXPECT_EQ(tall.region_of(tall.cell_at(0, 2)), 1);
}

TEST(SoloId, HoldsDiagonalsPiecesAndCages) {
  EXPECT_EQ(puzzle_in("2x2x:p").layout.variant(), Variant::x);
  // No wall within a row, and a wall at each step down a column: each row is an area.
  const std::string rows = "l____________";
  EXPECT_THAT(puzzle_in("4j:p," + rows).layout.plan().regions,
              ElementsAre(0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3));
  const Layout killer = puzzle_in("2x2k:p," + rows + ",10c10c10c10c").layout;
  ASSERT_EQ(killer.cages().size(), 4);
  EXPECT_EQ(killer.cages()[1], (Cage{10, {Cell(4), Cell(5), Cell(6), Cell(7)}}));
}

TEST(SoloId, WritesRunsWithoutWallsThatAreLongerThanTheAlphabet) {
  LayoutPlan stripes;
  for (int i = 0; i < 81; ++i) {
    stripes.regions.push_back(i / 9);
  }
  EXPECT_EQ(*solo_id({*Layout::make(stripes)}), "9j:zzzc,zzv" + repeated("_", 72));
}

TEST(SoloId, NamesEachFault) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"2x2:o", "15 cells"},
      {"2x2:5o", "5 at r1c1"},
      {"2x2:0o", "'0' has no place"},
      {"3x4:zzzzzn", "not 12"},
      {"4j:p", "ends before"},
      {"4j:p,l___", "end early"},
      {"2x2:p,l____________", "no j or k"},
      {"2x2k:p,l____________,4_6b10c10c10c", "two sums"},
      {"3x3db#12345", "seed"},
  };
  for (const auto& [id, cause] : cases) {
    EXPECT_THAT(found_in(id), ElementsAre(HasSubstr(cause))) << id;
  }
}

TEST(SoloId, IsRefusedForCagesThatLeaveCellsOut) {
  const Puzzle partly{*Layout::make({.size = 4, .cages = {{3, {Cell(0), Cell(1)}}}})};
  EXPECT_THAT(solo_id(partly).error().message, HasSubstr("cover the grid"));
}

}  // namespace
}  // namespace ninefold::formats
