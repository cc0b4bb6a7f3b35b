#pragma once

#include <array>
#include <cstdint>

namespace ninefold::rules {

/// Apart from a player's name and credentials, which can change.
enum class PlayerId : std::uint64_t {};

/// 128 random bits.
using RaceId = std::array<std::uint8_t, 16>;

}  // namespace ninefold::rules
