#pragma once

#include <vector>

#include "server/rules/race.hpp"
#include "server/rules/standing.hpp"

namespace ninefold::rules {

/// Best first: finishers by time, then those still solving, then those who gave up or are gone.
[[nodiscard]] std::vector<Standing> standings(const Race& race);

}  // namespace ninefold::rules
