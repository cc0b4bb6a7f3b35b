#include "client/core/enter/collection.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "client/core/learn/specimens.hpp"
#include "engine/formats/writer.hpp"
#include "tests/support/temporary_folder.hpp"

namespace ninefold::client {
namespace {

/// Every hundredth line lacks a cell.
Collection list_of(int count) {
  const std::string line = sample_of(Variant::classic).givens.line();
  std::string text;
  for (int number = 1; number <= count; ++number) {
    text += line.substr(number % 100 == 0 ? 1 : 0) + '\n';
  }
  return Collection::of_text(text);
}

std::vector<std::int64_t> numbers_in(const Collection& collection, const Collection::Span& span) {
  const auto items = collection.items(span);
  std::vector<std::int64_t> numbers;
  for (const Collection::Item& item : *items) {
    numbers.push_back(item.number);
  }
  return numbers;
}

std::string failure_of(const std::filesystem::path& file) {
  const auto tally = Collection::of_file(file).tally();
  return tally ? "" : tally.error().message;
}

TEST(Collection, ReadsAFileInEachFormatThatIsWritten) {
  const auto read = [](formats::Format format) {
    const std::string stem = NINEFOLD_SOURCE "/tests/compat/formats/classic_v1.";
    return *Collection::of_file(stem + std::string(name(format)))
                .items({.count = 1})
                ->at(0)
                .entry.puzzle;
  };
  const Puzzle expected = read(formats::Format::line);
  EXPECT_FALSE(expected.givens.filled().empty());
  for (const formats::Format format : formats::all_formats) {
    EXPECT_EQ(read(format), expected) << name(format);
  }
}

TEST(Collection, CountsAndPagesThroughAListWithBadLinesInIt) {
  const Collection list = list_of(2001);
  EXPECT_EQ(list.tally()->items, 2001);
  EXPECT_EQ(list.tally()->unreadable, 20);
  EXPECT_THAT(numbers_in(list, {.skip = 1999, .count = 5}), testing::ElementsAre(2000, 2001));
  EXPECT_THAT(numbers_in(list, {.skip = 1, .count = 2, .only_unreadable = true}),
              testing::ElementsAre(200, 300));
}

TEST(Collection, SaysWhyAFileCannotBeRead) {
  const test::TemporaryFolder folder;
  EXPECT_THAT(failure_of(folder.path() / "gone.txt"), testing::HasSubstr("No such file"));
  EXPECT_THAT(failure_of(folder.path()), testing::HasSubstr("folder"));
  EXPECT_THAT(failure_of("/dev/zero"), testing::HasSubstr("not an ordinary file"));
  // It opens, and then fails as a bad disk does.
  EXPECT_THAT(failure_of("/proc/self/mem"), testing::HasSubstr("Input/output error"));
}

TEST(Collection, FailsForATextWithNoPuzzle) {
  EXPECT_FALSE(Collection::of_text("").items({.count = 1}));
  EXPECT_FALSE(Collection::of_text("Dear Sir").items({.count = 1}));
}

TEST(Collection, GivesNoShortCountWhenItIsCancelled) {
  std::stop_source source;
  source.request_stop();
  EXPECT_EQ(list_of(5).tally(source.get_token()).error().code, Error::Code::cancelled);
}

}  // namespace
}  // namespace ninefold::client
