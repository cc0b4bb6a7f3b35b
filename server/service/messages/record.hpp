#pragma once

#include <string>
#include <string_view>

#include "engine/result.hpp"
#include "server/rules/race.hpp"

namespace ninefold::service {

/// A race as it is stored: a serialised wire::RaceRecord.
[[nodiscard]] std::string write_record(const rules::Race& race);

/// The race again, by applying the recorded commands. Its players have only their ids.
Result<rules::Race> replay_record(std::string_view bytes);

}  // namespace ninefold::service
