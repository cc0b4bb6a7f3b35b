#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>

#include "client/core/learn/lesson.hpp"
#include "client/core/memory/document.hpp"

namespace ninefold::client {

/// How far a player has come with the lessons.
struct LessonProgress {
  /// A technique is learnt once this many of its exercises are solved.
  static constexpr int goal = 3;

  [[nodiscard]] int solved_of(Technique technique) const;
  [[nodiscard]] bool learnt(Technique technique) const { return solved_of(technique) >= goal; }
  [[nodiscard]] int learnt_count() const;

  /// Where a lesson opens: on its first technique that is not learnt, or else on its first.
  [[nodiscard]] Technique next_in(Lesson lesson) const;
  /// The first technique that is not learnt, going round the lessons from `start`.
  [[nodiscard]] std::optional<Technique> next_from(Lesson start = Lesson::singles) const;

  std::set<Variant> rules_read;
  /// The exercises solved without being shown the answer.
  std::map<Technique, int> solved;

  friend bool operator==(const LessonProgress&, const LessonProgress&) = default;
};

[[nodiscard]] Document<LessonProgress> lesson_progress_in(const std::filesystem::path& data_folder);

}  // namespace ninefold::client
