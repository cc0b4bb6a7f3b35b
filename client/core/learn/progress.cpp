#include "client/core/learn/progress.hpp"

#include <algorithm>
#include <stdexcept>

#include <nlohmann/json.hpp>

namespace ninefold::client {
namespace {

LessonProgress read_lesson_progress(const nlohmann::json& object) {
  constexpr int most_solved = 1'000'000'000;
  LessonProgress progress;
  for (const nlohmann::json& word : object.at("rules_read")) {
    progress.rules_read.insert(variant_named(word.get<std::string>()).value());
  }
  for (const auto& [word, count] : object.at("solved").items()) {
    if (!count.is_number_unsigned() || count > most_solved) {
      throw std::range_error("not a number of exercises");
    }
    progress.solved[technique_named(word).value()] = count.get<int>();
  }
  return progress;
}

void write_lesson_progress(const LessonProgress& progress, nlohmann::json& object) {
  object["rules_read"] = nlohmann::json::array();
  for (const Variant variant : progress.rules_read) {
    object["rules_read"].push_back(name(variant));
  }
  object["solved"] = nlohmann::json::object();
  for (const auto& [technique, count] : progress.solved) {
    object["solved"][std::string(name(technique))] = count;
  }
}

}  // namespace

int LessonProgress::solved_of(Technique technique) const {
  const auto found = solved.find(technique);
  return found == solved.end() ? 0 : found->second;
}

int LessonProgress::learnt_count() const {
  return static_cast<int>(
      std::ranges::count_if(all_techniques(), [this](Technique one) { return learnt(one); }));
}

Technique LessonProgress::next_in(Lesson lesson) const {
  return std::ranges::min(techniques_of(lesson), {}, [this](Technique one) { return learnt(one); });
}

std::optional<Technique> LessonProgress::next_from(Lesson start) const {
  const std::span<const Lesson> lessons = all_lessons();
  for (std::size_t step = 0; step < lessons.size(); ++step) {
    const Lesson lesson = lessons[(static_cast<std::size_t>(start) + step) % lessons.size()];
    if (const Technique technique = next_in(lesson); !learnt(technique)) {
      return technique;
    }
  }
  return std::nullopt;
}

Document<LessonProgress> lesson_progress_in(const std::filesystem::path& data_folder) {
  return {data_folder / "lessons.json",
          {.name = "ninefold-lessons",
           .version = 1,
           .read = read_lesson_progress,
           .write = write_lesson_progress}};
}

}  // namespace ninefold::client
