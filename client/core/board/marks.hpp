#pragma once

#include <optional>

#include "engine/cell.hpp"

namespace ninefold::client {

inline constexpr int colour_count = 9;

/// All that is written in one cell. Notes stay under a digit until that digit stands.
struct Marks {
  std::optional<Digit> digit;
  DigitSet corner;
  DigitSet centre;
  int colour = 0;  ///< 1 to `colour_count`, or 0 for none.
  /// Digits that are no longer candidates here, by the player's word or a hint's.
  DigitSet ruled_out;

  friend bool operator==(const Marks&, const Marks&) = default;
};

/// A digit for a cell, or its erasure.
struct Entry {
  Cell cell;
  std::optional<Digit> digit;

  friend bool operator==(const Entry&, const Entry&) = default;
};

}  // namespace ninefold::client
