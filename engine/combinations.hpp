#pragma once

#include <span>

#include "engine/digit.hpp"

namespace ninefold {

/// Every set of `count` digits from 1 to `highest` that adds up to `sum`, in a fixed order.
[[nodiscard]] std::span<const DigitSet> combinations(int count, int sum, int highest);

}  // namespace ninefold
