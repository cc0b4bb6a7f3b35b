#pragma once

#include <cstdint>

namespace ninefold::client {

/// Which of the player's mistakes the board points out.
enum class MistakeMode : std::uint8_t {
  never,
  clashes,   ///< Digits that break a rule in plain sight.
  solution,  ///< Those, and digits that differ from the only solution.
};

}  // namespace ninefold::client
