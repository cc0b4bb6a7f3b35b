#include "engine/formats/writer.hpp"

#include <string>

#include <gmock/gmock.h>

#include "engine/generator/generator.hpp"
#include "tests/unit/formats/samples.hpp"

namespace ninefold::formats {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void expect_to_read_back(const std::vector<Puzzle>& puzzles, Format format) {
  std::string text;
  for (const Puzzle& puzzle : puzzles) {
    const std::string one = *write(puzzle, format);
    EXPECT_EQ(puzzle_in(one), puzzle) << one;
    text += one + std::string(separator(format));
  }
  std::vector<Puzzle> read;
  for (const Entry& entry : entries_in(text)) {
    ASSERT_TRUE(entry.puzzle) << text;
    read.push_back(*entry.puzzle);
  }
  EXPECT_TRUE(read == puzzles) << text;
}

TEST(Writer, EveryFormatReadsBackForEverySizeAndVariantThatItHolds) {
  for (const Variant variant : all_variants) {
    std::vector<Puzzle> puzzles;
    for (const int size : all_sizes) {
      for (int i = 0; i < (size == 4 ? 16 : 1); ++i) {
        const auto made = generate(Specification::of({size, variant, Level::easy}), "writer", i);
        ASSERT_TRUE(made) << made.error().message;
        puzzles.push_back(made->puzzle);
      }
    }
    for (const Format format : all_formats) {
      if (check_holds(format, variant)) {
        expect_to_read_back(puzzles, format);
      }
    }
  }
}

TEST(Writer, EmptyFullAndNearlyEmptyGridsReadBack) {
  std::vector<Puzzle> puzzles{puzzle_in(first_solved), puzzle_in(replaced(large, "G", "."))};
  for (const int size : all_sizes) {
    Puzzle puzzle{Layout::classic(size)};
    puzzles.push_back(puzzle);
    puzzle.givens.set(Cell(size + 1), Digit(1));
    puzzles.push_back(puzzle);
    puzzle.givens.set(Cell(size + 1), Digit(size));
    puzzles.push_back(puzzle);
  }
  for (const Format format : all_formats) {
    expect_to_read_back(puzzles, format);
  }
}

TEST(Writer, JsonAndLinksHoldAnyMixOfRules) {
  const Puzzle mixed{*Layout::make({.size = 4,
                                    .regions = {0, 1, 0, 1, 0, 1, 0, 1, 2, 2, 3, 3, 2, 2, 3, 3},
                                    .diagonals = true,
                                    .cages = {{7, {Cell(0), Cell(15)}}}})};
  expect_to_read_back({mixed}, Format::json);
  expect_to_read_back({mixed}, Format::link);
}

TEST(Writer, RefusesAFormatThatWouldLoseRules) {
  const Puzzle crossed{*Layout::make({.diagonals = true})};
  for (const Format format : {Format::line, Format::grid, Format::sdk, Format::csv}) {
    EXPECT_THAT(write(crossed, format).error().message, HasSubstr("use json, tatham or link"));
  }
}

TEST(Writer, PutsDetailsInJsonEvenIfTheSeedIsNotUtf8) {
  const std::string text = *write(puzzle_in(first), Format::json,
                                  {puzzle_in(first_solved).givens, Level::hard, "a\xFF\""});
  EXPECT_THAT(text, HasSubstr(R"("solution":[9,3,8,)"));
  EXPECT_THAT(text, HasSubstr("\"level\":\"hard\",\"seed\":\"a\uFFFD\\\"\""));
  EXPECT_THAT(found_in(text), ElementsAre(first));
}

}  // namespace
}  // namespace ninefold::formats
