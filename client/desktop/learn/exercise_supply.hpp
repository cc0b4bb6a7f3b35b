#pragma once

#include <functional>
#include <optional>

#include "client/core/learn/exercise_search.hpp"
#include "client/desktop/work/job.hpp"

namespace ninefold::desktop {

/// Keeps one exercise ahead of the learner, searching off the GUI thread.
class ExerciseSupply {
public:
  /// `advanced` is called after each stretch of a search.
  explicit ExerciseSupply(std::function<void()> advanced) : advanced_(std::move(advanced)) {}

  /// Begins on an exercise in this technique, unless one is ready or on its way.
  void prepare(Technique technique);
  /// The exercise if it is ready, in which case the search for the next begins.
  [[nodiscard]] std::optional<client::Exercise> take();
  /// Out of `ExerciseSearch::stretches`.
  [[nodiscard]] int stretches_done() const { return search_ ? search_->stretches_done() : 0; }

private:
  void begin(Technique technique);
  void go_on();

  std::function<void()> advanced_;
  std::optional<client::ExerciseSearch> search_;
  Job job_;
};

}  // namespace ninefold::desktop
