#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "client/core/learn/exercise.hpp"
#include "engine/random.hpp"

namespace ninefold::client {

/// Looks for an exercise among new puzzles, a short stretch at a time. Some techniques are needed
/// by one puzzle in many thousands, so the last stretch settles for the worked example, with its
/// digits renamed and its lines shuffled. What it finds depends only on the technique and the seed.
class ExerciseSearch {
public:
  static constexpr int stretches = 20;

  ExerciseSearch(Technique technique, std::uint64_t seed) : technique_(technique), random_(seed) {}

  /// Searches one more stretch, unless it has found something or is stopped.
  void advance(const std::stop_token& stop = {});

  [[nodiscard]] Technique technique() const { return technique_; }
  [[nodiscard]] int stretches_done() const { return stretches_done_; }
  /// Sure to be there after all the stretches.
  [[nodiscard]] const std::optional<Exercise>& found() const { return found_; }

private:
  Technique technique_;
  Random random_;
  int stretches_done_ = 0;
  std::optional<Exercise> found_;
};

}  // namespace ninefold::client
