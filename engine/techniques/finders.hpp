#pragma once

#include "engine/techniques/position.hpp"

// The rungs of the ladder, a source file for each family. A finder returns the lowest-rated open
// steps of the technique that it is asked for, and each step changes something. It may leave out
// what an easier technique also finds, but nothing because of where it lies or which digits it
// uses: that is what makes a grade the same under every disguise.

namespace ninefold {

/// Keeps `steps` to the lowest rating met: drops them if `rating` is lower still, and returns
/// whether a step of that rating belongs with them.
[[nodiscard]] inline bool admit_rating(Steps& steps, Tenths rating) {
  if (!steps.empty() && rating < steps.front().rating) {
    steps.clear();
  }
  return steps.empty() || rating == steps.front().rating;
}

[[nodiscard]] Steps find_hidden_singles(const Position& position, Technique technique);
[[nodiscard]] Steps find_naked_singles(const Position& position, Technique technique);

[[nodiscard]] Steps find_locked_candidates(const Position& position, Technique technique);

[[nodiscard]] Steps find_naked_subsets(const Position& position, Technique technique);
[[nodiscard]] Steps find_hidden_subsets(const Position& position, Technique technique);

}  // namespace ninefold
