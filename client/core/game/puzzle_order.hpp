#pragma once

#include <compare>

#include "engine/generator/symmetry.hpp"
#include "engine/kind.hpp"

namespace ninefold::client {

/// What a player asks of a new game.
struct PuzzleOrder {
  PuzzleKind kind;
  Symmetry symmetry = Symmetry::rotate180;

  friend auto operator<=>(const PuzzleOrder&, const PuzzleOrder&) = default;
};

}  // namespace ninefold::client
