#pragma once

#include "engine/grid.hpp"
#include "engine/layout.hpp"

namespace ninefold {

/// Rules and the digits given under them, both of one size. It may have any number of solutions.
struct Puzzle {
  Layout layout = Layout::classic();
  Grid givens{layout.size()};

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

}  // namespace ninefold
