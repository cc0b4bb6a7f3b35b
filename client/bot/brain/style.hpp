#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "proto/room.pb.h"

namespace ninefold::bot {

using Seconds = std::chrono::duration<double>;

/// How a bot plays.
struct Style {
  wire::BotStrength strength = wire::BOT_STRENGTH_STEADY;
  /// The mean time between moves, in place of a person's. Zero is for no wait at all, and so for
  /// no mistakes and their lockouts.
  std::optional<Seconds> pace;
  std::uint64_t seed = 0;
  /// Copies out the solver's answer, with no steps and no mistakes: the cheapest way to play.
  bool by_rote = false;
};

}  // namespace ninefold::bot
