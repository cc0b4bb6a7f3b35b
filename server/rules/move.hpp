#pragma once

#include "engine/result.hpp"
#include "server/rules/race.hpp"

namespace ninefold::rules {

/// Checks a new move of a racer who is playing, at `now` on the race clock, and changes their board
/// and lockout as the feedback rule says.
Result<Verdict, Refusal> play(Race& race, Seat& seat, const Move& move, Millis now);

}  // namespace ninefold::rules
