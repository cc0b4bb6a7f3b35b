#include "engine/generator/specification.hpp"

#include <gtest/gtest.h>

namespace ninefold {
namespace {

std::string refusal(const Specification& specification) {
  const auto checked = check(specification);
  return checked ? "" : checked.error().message;
}

TEST(Specification, ALevelThatASizeCannotReachIsRefusedByName) {
  EXPECT_EQ(refusal({.size = 4, .level = Level::hard}),
            "4×4 puzzles do not reach the level hard; the hardest is medium");
  EXPECT_EQ(refusal({.size = 4, .variant = Variant::killer, .level = Level::master}),
            "4×4 killer puzzles do not reach the level master; the hardest is hard");
  EXPECT_NE(refusal({.size = 4, .level = {}, .technique = Technique::x_wing}), "");
  EXPECT_NE(refusal({.level = Level::beyond}), "");
}

TEST(Specification, AnUnknownSizeIsRefused) {
  EXPECT_EQ(refusal({.size = 5}), "a grid has 4, 6, 9 or 16 rows, not 5");
}

TEST(Specification, TooFewOrTooManyCluesAreRefused) {
  EXPECT_EQ(refusal({.level = {}, .clues = 16}),
            "no 9×9 puzzle with one solution has fewer than 17 clues");
  EXPECT_EQ(refusal({.level = {}, .clues = 17}), "");
  EXPECT_EQ(refusal({.variant = Variant::x, .level = {}, .clues = 16}), "");
  EXPECT_EQ(refusal({.size = 6, .level = {}, .clues = 7}),
            "no 6×6 puzzle with one solution has fewer than 8 clues");
  EXPECT_NE(refusal({.variant = Variant::killer, .level = {}, .clues = -1}), "");
  EXPECT_EQ(refusal({.level = {}, .clues = 82}), "a 9×9 puzzle has only 81 cells");
  EXPECT_NE(refusal({.level = {}, .clues = 60, .minimal = true}), "");
}

TEST(Specification, CluesThatTheSymmetryCannotMakeAreRefused) {
  EXPECT_EQ(refusal({.level = {}, .symmetry = Symmetry::rotate90, .clues = 30}),
            "rotate90 symmetry places givens 4 at a time, which cannot make 30");
  EXPECT_EQ(refusal({.level = {}, .symmetry = Symmetry::rotate90, .clues = 29}), "");
  EXPECT_NE(refusal({.size = 6, .level = {}, .symmetry = Symmetry::mirror, .clues = 15}), "");
}

TEST(Specification, CluesThatContradictTheLevelAreRefused) {
  EXPECT_EQ(refusal({.level = Level::easy, .clues = 35}),
            "an easy 9×9 puzzle has at least 36 clues");
  EXPECT_EQ(refusal({.variant = Variant::killer, .level = Level::hard, .clues = 5}),
            "hard killer puzzles have no givens");
  EXPECT_NE(refusal({.level = Level::easy, .minimal = true}), "");
}

TEST(Specification, ATechniqueMustSuitTheVariantAndTheLevel) {
  EXPECT_EQ(refusal({.level = {}, .technique = Technique::law_of_leftovers}),
            "law-of-leftovers does not apply to classic puzzles");
  EXPECT_EQ(refusal({.level = Level::hard, .technique = Technique::x_wing}),
            "a puzzle whose hardest technique is x-wing is expert, never hard");
  EXPECT_EQ(refusal({.level = Level::master, .technique = Technique::x_wing}),
            "a puzzle whose hardest technique is x-wing is expert, never master");
  EXPECT_EQ(refusal({.level = Level::expert, .technique = Technique::x_wing}), "");
}

TEST(Specification, AFishOrSubsetTooBigForTheGridIsRefused) {
  using enum Technique;
  for (const Technique technique :
       {hidden_triple, naked_quad, hidden_quad, jellyfish, finned_jellyfish}) {
    EXPECT_TRUE(refusal({.size = 6, .level = {}, .technique = technique})
                    .starts_with("no 6×6 puzzle needs"));
    EXPECT_EQ(refusal({.level = {}, .technique = technique}), "");
  }
  EXPECT_EQ(refusal({.size = 6, .level = {}, .technique = swordfish}), "");
  EXPECT_NE(
      refusal({.size = 4, .variant = Variant::killer, .level = {}, .technique = naked_triple}), "");
}

}  // namespace
}  // namespace ninefold
