#pragma once

#include <cstdint>

namespace ninefold::client {

/// How much of a hint is told.
enum class Reveal : std::uint8_t {
  where,      ///< Where to look.
  technique,  ///< Which technique, and about which digits.
  reasoning,  ///< The whole argument, and what follows from it.
};

}  // namespace ninefold::client
