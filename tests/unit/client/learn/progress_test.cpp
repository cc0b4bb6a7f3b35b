#include "client/core/learn/progress.hpp"

#include <fstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/temporary_folder.hpp"

namespace ninefold::client {
namespace {

TEST(LessonProgress, LeadsThroughEveryTechniqueOnceAndThenEnds) {
  LessonProgress progress;
  std::vector<Technique> course;
  while (const std::optional<Technique> next = progress.next_from()) {
    course.push_back(*next);
    progress.solved[*next] = LessonProgress::goal - 1;
    ASSERT_EQ(progress.next_from(), next);
    ++progress.solved[*next];
  }
  EXPECT_THAT(course, testing::UnorderedElementsAreArray(all_techniques()));
  EXPECT_EQ(course.front(), Technique::hidden_single);
  EXPECT_EQ(progress.learnt_count(), std::ssize(course));
}

TEST(LessonProgress, OpensTheSampleOfVersionOneAndAddsToIt) {
  const test::TemporaryFolder folder;
  const Document<LessonProgress> document = lesson_progress_in(folder.path());
  std::filesystem::copy_file(NINEFOLD_SOURCE "/tests/compat/client/lessons-v1.json",
                             document.file());
  ASSERT_TRUE(
      document.update([](LessonProgress& progress) { ++progress.solved[Technique::x_wing]; }));
  const LessonProgress expected{.rules_read = {Variant::classic, Variant::killer},
                                .solved = {{Technique::hidden_single, 4}, {Technique::x_wing, 2}}};
  EXPECT_EQ(document.load()->value, expected);
}

TEST(LessonProgress, SetsAsideAFileWithACountBelowZero) {
  const test::TemporaryFolder folder;
  const Document<LessonProgress> document = lesson_progress_in(folder.path());
  std::ofstream(document.file())
      << R"({"format":"ninefold-lessons","version":1,"rules_read":[],"solved":{"x-wing":-1}})";
  const auto loaded = document.load();
  EXPECT_THAT(loaded->warning, testing::HasSubstr("set aside"));
  EXPECT_EQ(loaded->value, LessonProgress());
}

}  // namespace
}  // namespace ninefold::client
