#pragma once

#include <optional>
#include <vector>

#include "engine/techniques/step.hpp"

namespace ninefold::client {

/// What can be told of a step without giving it away.
struct Focus {
  /// Where to look is just one of these three.
  std::vector<House> houses;
  std::optional<Cage> cage;
  CellSet start;

  /// The digits to think about. None where they would be the answer.
  DigitSet digits;
};

[[nodiscard]] Focus focus_of(const Step& step, const Layout& layout);

/// The box or jigsaw piece that a cell lies in.
[[nodiscard]] const House& region_around(Cell cell, const Layout& layout);

}  // namespace ninefold::client
