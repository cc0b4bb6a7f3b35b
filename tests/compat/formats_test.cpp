#include <fstream>
#include <iterator>
#include <sstream>
#include <string>

#include <gmock/gmock.h>

#include "engine/formats/link.hpp"
#include "engine/formats/reader.hpp"
#include "engine/formats/writer.hpp"

namespace ninefold::formats {
namespace {

using testing::HasSubstr;

std::string stored(const std::string& file) {
  std::ifstream stream(NINEFOLD_SOURCE "/tests/compat/formats/" + file, std::ios::binary);
  return {std::istreambuf_iterator<char>(stream), {}};
}

Result<Puzzle> opened(const std::string& file) {
  std::istringstream stream(stored(file));
  return Reader(stream).next()->puzzle;
}

void expect_stored(const Puzzle& puzzle, const std::string& stem, Format format) {
  const std::string file = stem + "_v1." + std::string(name(format));
  const auto read = opened(file);
  ASSERT_TRUE(read) << file << ": " << read.error().message;
  EXPECT_EQ(*read, puzzle) << file;
  EXPECT_EQ(*write(puzzle, format), stored(file)) << "a changed format needs a new version";
}

TEST(StoredPuzzles, ClassicOnesOpenAndAreStillWrittenTheSame) {
  const Puzzle puzzle = *opened("classic_v1.line");
  EXPECT_EQ(puzzle.givens.line(), "..6.2..135.4.4261556..43.25..66..1..");
  for (const Format format : all_formats) {
    expect_stored(puzzle, "classic", format);
  }
}

TEST(StoredPuzzles, OnesWithPiecesDiagonalsAndCagesOpenAndAreStillWrittenTheSame) {
  const auto cage = [](int sum, std::initializer_list<int> indices) {
    Cage made{.sum = sum};
    for (const int index : indices) {
      made.cells.insert(Cell(index));
    }
    return made;
  };
  Puzzle puzzle{
      *Layout::make({.size = 4,
                     .regions = {0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3},
                     .diagonals = true,
                     .cages = {cage(10, {0, 1, 2, 3}), cage(10, {4, 5, 6, 7}), cage(3, {8, 12}),
                               cage(7, {9, 13}), cage(4, {10, 11}), cage(6, {14, 15})}})};
  puzzle.givens.set(Cell(0), Digit(1));
  puzzle.givens.set(Cell(15), Digit(2));
  for (const Format format : {Format::json, Format::tatham, Format::link}) {
    expect_stored(puzzle, "mixed", format);
  }
}

TEST(StoredPuzzles, ALinkWithProgressOpensAndIsStillWrittenTheSame) {
  const Puzzle puzzle = *opened("classic_v1.link");
  Progress progress{.cells = std::vector<CellProgress>(36), .time = std::chrono::seconds(754)};
  progress.cells[0] = {.digit = Digit(4)};
  progress.cells[1] = {.corner = {Digit(1), Digit(5)}, .ruled_out = {Digit(6)}};
  progress.cells[2] = {.colour = 9};
  progress.cells[3] = {.centre = {Digit(1), Digit(3)}};

  const std::string link = stored("with_progress_v1.link");
  EXPECT_EQ(*opened("with_progress_v1.link"), puzzle);
  EXPECT_EQ(read_link(link)->progress, progress);
  EXPECT_EQ(link_to(puzzle, progress) + '\n', link) << "a changed format needs a new version";
}

TEST(StoredPuzzles, ALinkWithAGoodChecksumIsStillRefusedIfItIsNewerOrIncomplete) {
  EXPECT_THAT(opened("future_v2.link").error().message, HasSubstr("newer version"));
  EXPECT_THAT(opened("too_short_v1.link").error().message, HasSubstr("not hold a whole puzzle"));
}

}  // namespace
}  // namespace ninefold::formats
