#pragma once

#include <vector>

#include "engine/techniques/position.hpp"

namespace ninefold {

/// The only two places of a digit in a house: if `near` does not hold it, `far` does.
struct Conjugates {
  Cell near;
  Cell far;
  const House* house = nullptr;
};

/// Every such pair for `digit`, once from each end.
[[nodiscard]] std::vector<Conjugates> conjugates_of(const Position& position, Digit digit);

}  // namespace ninefold
