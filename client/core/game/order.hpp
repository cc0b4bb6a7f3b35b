#pragma once

#include <compare>

#include "engine/generator/symmetry.hpp"
#include "engine/kind.hpp"

namespace ninefold::client {

/// What a player asks of a new game.
struct Order {
  PuzzleKind kind;
  Symmetry symmetry = Symmetry::rotate180;

  friend auto operator<=>(const Order&, const Order&) = default;
};

}  // namespace ninefold::client
