#include "engine/techniques/finders.hpp"

namespace ninefold {

void Findings::add(Tenths rating, Step&& step) {
  if (!wants(rating) || (step.placements.empty() && step.removals.empty())) {
    return;
  }
  if (lowest_only_ && rating < ceiling_) {
    steps_.clear();
    ceiling_ = rating;
  }
  step.technique = technique_;
  step.rating = rating;
  steps_.push_back(std::move(step));
}

}  // namespace ninefold
