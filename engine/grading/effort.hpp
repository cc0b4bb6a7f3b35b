#pragma once

#include "engine/techniques/position.hpp"

namespace ninefold {

/// The time that a person takes to find and make `steps`, the easiest that are open, in tenths of
/// a second.
[[nodiscard]] int effort_of_round(const Position& position, const Steps& steps);

}  // namespace ninefold
