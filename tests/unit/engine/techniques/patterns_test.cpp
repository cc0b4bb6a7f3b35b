#include <algorithm>
#include <ostream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/unit/engine/techniques/sketch.hpp"

namespace ninefold::test {
namespace {

using testing::Contains;
using testing::IsEmpty;

struct Drawing {
  std::string_view words;
  LayoutPlan plan;
};

struct Pattern {
  Technique technique;
  Drawing hit;
  Drawing near_miss;
  std::string sentence;
};

void PrintTo(const Pattern& pattern, std::ostream* out) {
  *out << name(pattern.technique);
}

/// The first piece has r4c1 and r4c2, and the one below it has r3c2 and r3c3 in return.
LayoutPlan two_bent_pieces() {
  LayoutPlan plan = Layout::classic().plan();
  std::swap(plan.regions[19], plan.regions[27]);
  std::swap(plan.regions[20], plan.regions[28]);
  return plan;
}

std::vector<Pattern> patterns() {
  using enum Technique;
  return {
      {hidden_single,
       {"5@b1=1"},
       {"5@b1=15"},
       "There is only one place left for 5 in box 1, so r1c1 is 5."},
      {cage_remainder,
       {"r1c1!3", {.cages = {cage(10, {11, 12})}}},
       {"r1c1!3", {.cages = {cage(10, {11, 12, 13})}}},
       "In the cage of 10, r1c2 must make the remaining 7, so r1c2 is 7."},
      {naked_single,
       {"r1c1=5"},
       {"r1c1=56"},
       "Every other digit is ruled out of r1c1, so r1c1 is 5."},
      {cage_combination,
       {"", {.cages = {cage(4, {11, 12})}}},
       {"", {.cages = {cage(15, {11, 12, 13})}}},
       "In the cage of 4, r1c1 and r1c2 must make 4, as 1+3. That uses only 1 and 3, so r1c1 and "
       "r1c2 cannot be 2, 4, 5, 6, 7, 8 or 9."},
      {innies_outies,
       {"", {.cages = {cage(18, {11, 12, 13, 14}), cage(22, {15, 16, 17, 18})}}},
       {"", {.cages = {cage(18, {11, 12, 13, 14}), cage(22, {15, 16, 17, 27})}}},
       "The digits of row 1 add up to 45. The cages that lie wholly inside add up to 40, which "
       "leaves 5 for r1c9, so r1c9 is 5."},
      {pointing,
       {"5@b1=12"},
       {"5@b1=15"},
       "The 5 of box 1 must be in r1c1 or r1c2. That is also the 5 of row 1, so r1c4, r1c5, r1c6, "
       "r1c7, r1c8 and r1c9 cannot be 5."},
      {cage_pointing,
       {"", {.cages = {cage(8, {13, 14, 15})}}},
       {"", {.cages = {cage(9, {13, 14, 15})}}},
       "In the cage of 8, r1c3, r1c4 and r1c5 must make 8, as 1+3+4 or 1+2+5. That always uses 1, "
       "which must be in r1c3, r1c4 or r1c5, so r1c1, r1c2, r1c6, r1c7, r1c8 and r1c9 cannot be "
       "1."},
      {claiming,
       {"5@r1=12"},
       {"5@r1=14"},
       "The 5 of row 1 must be in r1c1 or r1c2. That is also the 5 of box 1, so r2c1, r2c2, r2c3, "
       "r3c1, r3c2 and r3c3 cannot be 5."},
      {cage_permutation,
       {"r1c1=12", {.cages = {cage(10, {11, 12})}}},
       {"r1c1=1289", {.cages = {cage(10, {11, 12})}}},
       "In the cage of 10, r1c1 and r1c2 must make 10. Trying each way to make that from their "
       "candidates shows that r1c2 cannot be 1 or 2."},
      {naked_pair,
       {"r1c1=12 r1c5=12"},
       {"r1c1=12 r1c5=13"},
       "The cells r1c1 and r1c5 can hold only 1 and 2. Between them they use those digits up in "
       "row 1, so r1c2, r1c3, r1c4, r1c6, r1c7, r1c8 and r1c9 cannot be 1 or 2."},
      {law_of_leftovers,
       {"r3c2=123 r3c3=456", two_bent_pieces()},
       {"r3c2=123", two_bent_pieces()},
       "Compare rows 1, 2 and 3 with the pieces at r1c1, r1c4 and r1c7: apart from the cells that "
       "they share, the "
       "digits in r3c2 and r3c3 must match those in r4c1 and r4c2. The first group has no place "
       "for 7, 8 or 9, so r4c1 and r4c2 cannot be 7, 8 or 9."},
      {hidden_pair,
       {"1@r1=15 2@r1=15"},
       {"1@r1=15 2@r1=159"},
       "In row 1, the digits 1 and 2 fit only in r1c1 and r1c5. That leaves no room there for any "
       "other, so r1c1 and r1c5 cannot be 3, 4, 5, 6, 7, 8 or 9."},
      {naked_triple,
       {"r1c1=12 r1c4=23 r1c7=13"},
       {"r1c1=12 r1c4=23 r1c7=14"},
       "The cells r1c1, r1c4 and r1c7 can hold only 1, 2 and 3. Between them they use those digits "
       "up in row 1, so r1c2, r1c3, r1c5, r1c6, r1c8 and r1c9 cannot be 1, 2 or 3."},
      {hidden_triple,
       {"1@r1=14 2@r1=47 3@r1=17"},
       {"1@r1=14 2@r1=47 3@r1=18"},
       "In row 1, the digits 1, 2 and 3 fit only in r1c1, r1c4 and r1c7. That leaves no room there "
       "for any other, so r1c1, r1c4 and r1c7 cannot be 4, 5, 6, 7, 8 or 9."},
      {naked_quad,
       {"r1c1=12 r1c4=23 r1c7=34 r1c8=14"},
       {"r1c1=12 r1c4=23 r1c7=34 r1c8=15"},
       "The cells r1c1, r1c4, r1c7 and r1c8 can hold only 1, 2, 3 and 4. Between them they use "
       "those digits up in row 1, so r1c2, r1c3, r1c5, r1c6 and r1c9 cannot be 1, 2, 3 or 4."},
      {hidden_quad,
       {"1@r1=14 2@r1=47 3@r1=27 4@r1=124"},
       {"1@r1=14 2@r1=47 3@r1=27 4@r1=125"},
       "In row 1, the digits 1, 2, 3 and 4 fit only in r1c1, r1c2, r1c4 and r1c7. That leaves no "
       "room there for any other, so r1c1, r1c2, r1c4 and r1c7 cannot be 5, 6, 7, 8 or 9."},
      {x_wing,
       {"5@r1=15 5@r5=15"},
       {"5@r1=15 5@r5=159"},
       "In rows 1 and 5, 5 fits only in columns 1 and 5. The 5s of columns 1 and 5 therefore lie "
       "in rows 1 and 5, so r2c1, r2c5, r3c1, r3c5, r4c1, r4c5, r6c1, r6c5, r7c1, r7c5, r8c1, "
       "r8c5, r9c1 and r9c5 cannot be 5."},
      {swordfish,
       {"5@r1=14 5@r4=47 5@r7=17"},
       {"5@r1=14 5@r4=47 5@r7=18"},
       "In rows 1, 4 and 7, 5 fits only in columns 1, 4 and 7. The 5s of columns 1, 4 and 7 "
       "therefore lie in rows 1, 4 and 7, so r2c1, r2c4, r2c7, r3c1, r3c4, r3c7, r5c1, r5c4, r5c7, "
       "r6c1, r6c4, r6c7, r8c1, r8c4, r8c7, r9c1, r9c4 and r9c7 cannot be 5."},
      {hidden_cage,
       {"", {.cages = {cage(19, {11, 12, 13}), cage(19, {14, 15, 16})}}},
       {"", {.cages = {cage(15, {11, 12, 13}), cage(15, {14, 15, 16})}}},
       "The digits of row 1 add up to 45. The cages that lie wholly inside add up to 38, which "
       "leaves 7 for r1c7, r1c8 and r1c9, so r1c7, r1c8 and r1c9 cannot be 3, 5, 6, 7, 8 or 9."},
      {skyscraper,
       {"5@r1=15 5@r5=16"},
       {"5@r1=15 5@r5=26"},
       "The 5 of row 1 is in r1c5 or r1c1, and that of row 5 is in r5c1 or r5c6. As r1c1 and r5c1 "
       "see each other, they cannot both hold it. That puts 5 in r1c5 or r5c6, so r2c6, r3c6, r4c5 "
       "and r6c5 cannot be 5."},
      {two_string_kite,
       {"5@r1=27 5@c1=37"},
       {"5@r1=27 5@c1=47"},
       "The 5 of row 1 is in r1c7 or r1c2, and that of column 1 is in r3c1 or r7c1. As r1c2 and "
       "r3c1 see each other, they cannot both hold it. That puts 5 in r1c7 or r7c1, so r7c7 cannot "
       "be 5."},
      {xy_wing,
       {"r1c1=12 r1c5=13 r5c1=23"},
       {"r1c1=12 r1c5=13 r5c1=24"},
       "The pivot r1c1 is 1 or 2. If it is 1, r1c5 is 3; if it is 2, r5c1 is 3. One of r1c5 and "
       "r5c1 is 3 whichever it is, so r5c5 cannot be 3."},
      {finned_x_wing,
       {"5@r1=15 5@r5=156"},
       {"5@r1=15 5@r5=157"},
       "In rows 1 and 5, 5 fits only in columns 1 and 5, or in the fin at r5c6. Either the fin "
       "holds a 5, or the 5s of columns 1 and 5 lie in rows 1 and 5. Both ways, r4c5 and r6c5 "
       "cannot be 5."},
      {empty_rectangle,
       {"5@b1=24568 5@c5=27"},
       {"5@b1=124568 5@c5=27"},
       "The 5 of column 5 is in r7c5 or r2c5. If it is in r7c5, it is in sight of r7c2. If it is "
       "in r2c5, the 5 of box 1 is pushed into r1c2 or r3c2, again in sight of r7c2. Both ways, "
       "r7c2 cannot be 5."},
      {xyz_wing,
       {"r1c1=123 r1c5=13 r2c2=23"},
       {"r1c1=123 r1c5=13 r4c1=23"},
       "The pivot r1c1 is 1, 2 or 3. If it is 1, r1c5 is 3; if it is 2, r2c2 is 3. One of r1c1, "
       "r1c5 and r2c2 is 3 whichever it is, so r1c2 and r1c3 cannot be 3."},
      {unique_rectangle,
       {"r1c1=12 r1c4=12 r2c1=12"},
       {"r1c1=12 r1c4=12 r4c1=12"},
       "If r1c1, r1c4, r2c1 and r2c4 held only 1 and 2, the two digits could change places and the "
       "puzzle would have two solutions. Only r2c4 can prevent that, so r2c4 cannot be 1 or 2."},
      {jellyfish,
       {"5@r1=1247 5@r4=1247 5@r5=1247 5@r7=1247"},
       {"5@r1=1247 5@r4=1247 5@r5=1247 5@r7=1248"},
       "In rows 1, 4, 5 and 7, 5 fits only in columns 1, 2, 4 and 7. The 5s of columns 1, 2, 4 and "
       "7 therefore lie in rows 1, 4, 5 and 7, so r2c1, r2c2, r2c4, r2c7, r3c1, r3c2, r3c4, r3c7, "
       "r6c1, r6c2, r6c4, r6c7, r8c1, r8c2, r8c4, r8c7, r9c1, r9c2, r9c4 and r9c7 cannot be 5."},
      {finned_swordfish,
       {"5@r1=147 5@r4=147 5@r7=1478"},
       {"5@r1=1247 5@r4=147 5@r7=1478"},
       "In rows 1, 4 and 7, 5 fits only in columns 1, 4 and 7, or in the fin at r7c8. Either the "
       "fin holds a 5, or the 5s of columns 1, 4 and 7 lie in rows 1, 4 and 7. Both ways, r8c7 and "
       "r9c7 cannot be 5."},
      {simple_colouring,
       {"5@r1=15 5@b2=24 5@c4=25 5@b5=49 5@r6=26"},
       {"5@r1=15 5@b2=24 5@c4=25 5@b5=349 5@r6=26"},
       "Follow the houses that have just two places for 5: it is either in all of r1c1, r2c4 and "
       "r6c6, or in all of r1c5, r5c4 and r6c2. A cell that sees both groups loses either way, so "
       "r3c2 and r4c1 cannot be 5."},
      {w_wing,
       {"r1c1=12 r5c5=12 2@r9=15"},
       {"r1c1=12 r5c5=12 2@r9=158"},
       "The cells r1c1 and r5c5 are each 1 or 2. If both were 2, they would take it from r9c1 and "
       "r9c5, its only places in row 9. One of them is therefore 1, so r1c5 and r5c1 cannot be 1."},
      {finned_jellyfish,
       {"5@r1=1247 5@r4=1247 5@r5=1247 5@r7=12478"},
       {"5@r1=12457 5@r4=1247 5@r5=1247 5@r7=12478"},
       "In rows 1, 4, 5 and 7, 5 fits only in columns 1, 2, 4 and 7, or in the fin at r7c8. Either "
       "the fin holds a 5, or the 5s of columns 1, 2, 4 and 7 lie in rows 1, 4, 5 and 7. Both "
       "ways, r8c7 and r9c7 cannot be 5."},
      {als_xz,
       {"r1c1=12 r5c1=134 r5c2=234 r5c5=34"},
       {"r1c1=12 r5c1=134 r5c2=234 r5c5=345"},
       "The group r1c1 can hold only 1 or 2, and the group r5c1, r5c2 and r5c5 only 1, 2, 3 or 4: "
       "each has one digit to spare. Their places for 1 all see each other, so one group goes "
       "without 1 and needs all its other digits. One group or the other therefore holds 2, so "
       "r1c2, r2c2, r3c2, r4c1 and r6c1 cannot be 2."},
      {x_chain,
       {"5@r1=15 5@c4=25 5@r6=26"},
       {"5@r1=15 5@c4=258 5@r6=26"},
       "If r1c1 is not 5, then r1c5 is 5, so r2c4 is not 5, so r5c4 is 5, so r6c6 is not 5, so "
       "r6c2 is 5. Either r1c1 is 5 or r6c2 is 5, and both ways r3c2 and r4c1 cannot be 5."},
      {xy_chain,
       {"r1c1=12 r1c5=23 r5c5=34 r5c9=45 r9c9=15"},
       {"r1c1=12 r1c5=23 r5c5=34 r5c9=45 r9c9=56"},
       "If r1c1 is not 1, then r1c1 is 2, so r1c5 is not 2, so r1c5 is 3, so r5c5 is not 3, so "
       "r5c5 is 4, so r5c9 is not 4, so r5c9 is 5, so r9c9 is not 5, so r9c9 is 1. Either r1c1 is "
       "1 or r9c9 is 1, and both ways r1c9 and r9c1 cannot be 1."},
      {alternating_inference_chain,
       {"r1c1=12 2@c5=15 3@r5=59 r9c9=13"},
       {"r1c1=12 2@c5=15 3@r5=259 r9c9=13"},
       "If r1c1 is not 1, then r1c1 is 2, so r1c5 is not 2, so r5c5 is 2, so r5c5 is not 3, so "
       "r5c9 is 3, so r9c9 is not 3, so r9c9 is 1. Either r1c1 is 1 or r9c9 is 1, and both ways "
       "r1c9 and r9c1 cannot be 1."},
      {forcing_chain,
       {"r1c5=12 r5c1=13 r1c6=15 r5c6=45 r5c5=234"},
       {"r1c5=12 r5c1=13 r1c6=15 r5c6=45 r5c5=2346"},
       "Suppose 1 in r1c1. That forces 2 in r1c5 (the cell's last candidate), 5 in r1c6 (the "
       "cell's last candidate), 3 in r5c1 (the cell's last candidate) and 4 in r5c5 (the cell's "
       "last candidate). Then r5c6 would have no candidate left, so r1c1 cannot be 1."},
  };
}

class EachTechnique : public testing::TestWithParam<Pattern> {
protected:
  static std::vector<std::string> sentences_on(const Drawing& drawing) {
    const Technique technique = GetParam().technique;
    return sentences_of(technique,
                        after_easier_than(technique, sketch(drawing.words, drawing.plan)));
  }
};

TEST_P(EachTechnique, FindsAndExplainsWhatNoEasierOneCan) {
  EXPECT_THAT(sentences_on(GetParam().hit), Contains(GetParam().sentence));
}

TEST_P(EachTechnique, FindsNothingInANearMiss) {
  EXPECT_THAT(sentences_on(GetParam().near_miss), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Patterns, EachTechnique, testing::ValuesIn(patterns()));

TEST(Patterns, SayWhenTheCandidatesHaveNarrowedACagesCombinations) {
  const Position position = sketch("r1c1=1259", {.cages = {cage(14, {11, 12})}});
  EXPECT_THAT(
      sentences_of(Technique::cage_combination, position),
      Contains(testing::StartsWith("In the cage of 14, r1c1 and r1c2 must make 14. The candidates "
                                   "left allow only 5+9. That uses only 5 and 9")));
}

TEST(Patterns, SayThatACageOfOneCellHoldsItsSum) {
  const Position position = sketch("r1c1=1259", {.cages = {cage(2, {11})}});
  EXPECT_THAT(sentences_of(Technique::cage_remainder, position),
              Contains("A cage of one cell holds its own sum, so r1c1 is 2."));
}

TEST(Patterns, NameTheCellsWhereALeftoverDigitMustGo) {
  EXPECT_THAT(
      sentences_of(Technique::law_of_leftovers, sketch("r3c2!5", two_bent_pieces())),
      Contains(testing::HasSubstr(
          "The first group has 5, so the second has too. There it fits only in r4c1, so ")));
}

TEST(Patterns, TakeWhatIsFilledInFromTheCellsLeftOver) {
  const Position position =
      sketch("r1c8!3", {.cages = {cage(18, {11, 12, 13, 14}), cage(19, {15, 16, 17})}});
  EXPECT_THAT(sentences_of(Technique::innies_outies, position),
              Contains("The digits of row 1 add up to 45. The cages that lie wholly inside add up "
                       "to 37, which leaves 8 for r1c8 and r1c9. Taking away the 3 already in r1c8 "
                       "leaves 5 for r1c9, so r1c9 is 5."));
}

TEST(Patterns, CoverEveryTechniqueThatFitsOnAnEmptyGrid) {
  // BUG+1 is a pattern of the whole grid, and is tested with the other arguments from uniqueness.
  TechniqueSet covered{Technique::bug_plus_one};
  for (const Pattern& pattern : patterns()) {
    covered.insert(pattern.technique);
  }
  EXPECT_EQ(covered, TechniqueSet::up_to(Level::master));
}

}  // namespace
}  // namespace ninefold::test
