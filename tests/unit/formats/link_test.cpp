#include "engine/formats/link.hpp"

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "tests/unit/formats/samples.hpp"

namespace ninefold::formats {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string first_link() {
  return link_to(puzzle_in(first));
}

/// Every kind of mark, in every cell that can hold it.
Progress full_progress(const Puzzle& puzzle) {
  const int size = puzzle.layout.size();
  Progress progress{.time = std::chrono::seconds(3725)};
  for (const Cell cell : puzzle.layout.cells()) {
    const int n = cell.index();
    CellProgress& marks = progress.cells.emplace_back(CellProgress{.colour = n % 10});
    if (!puzzle.givens[cell]) {
      marks.digit = Digit(n % size + 1);
      marks.corner = DigitSet::up_to(n % size + 1);
      marks.centre = DigitSet::up_to(size) - marks.corner;
      marks.ruled_out = {Digit(size - n % size)};
    }
  }
  return progress;
}

TEST(Link, KeepsEveryMarkAtEverySize) {
  for (const Puzzle& puzzle : {puzzle_in(small), puzzle_in(middling), puzzle_in(first),
                               puzzle_in(large), Puzzle{Layout::classic(16)}}) {
    const Progress progress = full_progress(puzzle);
    const std::vector<Entry> entries = entries_in(link_to(puzzle, progress));
    ASSERT_EQ(entries.size(), 1);
    EXPECT_EQ(*entries[0].puzzle, puzzle);
    EXPECT_EQ(entries[0].progress, progress);
    EXPECT_EQ(entries_in(link_to(puzzle))[0].progress, std::nullopt);
  }
}

TEST(Link, HasRoomForTheLargestPuzzleAndProgress) {
  LayoutPlan plan{.size = max_size};
  for (int i = 0; i < max_cells; ++i) {
    plan.regions.push_back(i / max_size);
    plan.cages.push_back({.sum = i % max_size + 1, .cells = {Cell(i)}});
  }
  const Puzzle puzzle{*Layout::make(plan)};
  EXPECT_EQ(read_link(link_to(puzzle, full_progress(puzzle)))->progress, full_progress(puzzle));
}

TEST(Link, WithAMarkThatItsPuzzleCannotHoldIsRefused) {
  const Puzzle puzzle = puzzle_in(first);
  const int blank = puzzle.givens.blanks().front().index();
  for (const CellProgress& unfit : {CellProgress{.digit = Digit(10)}, CellProgress{.colour = 10}}) {
    Progress progress{.cells = std::vector<CellProgress>(81)};
    progress.cells[blank] = unfit;
    EXPECT_THAT(found_in(link_to(puzzle, progress)), ElementsAre(HasSubstr("does not fit")));
  }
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
  for (const auto* fold : {"\n", "\r\n> ", "\n> > ", "=\n", " ", " > "}) {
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
