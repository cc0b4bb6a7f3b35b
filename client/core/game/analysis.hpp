#pragma once

#include <optional>
#include <stop_token>

#include "engine/solver/solver.hpp"

namespace ninefold::client {

/// What the engine can say about a puzzle of any origin.
struct Analysis {
  /// Nothing if the search gave up.
  std::optional<Solutions> solutions;
  /// The only solution, or one of several. A grid of no cells when none is known.
  Grid solution;
  /// Only a puzzle with one solution has a level.
  std::optional<Level> level;

  [[nodiscard]] bool unique() const { return solutions == Solutions::one; }
  [[nodiscard]] bool solvable() const { return solution.size() != 0; }
};

/// Solves the puzzle, and grades it unless its `level` is known. This can take seconds.
[[nodiscard]] Analysis analyse(const Puzzle& puzzle, std::optional<Level> level,
                               const std::stop_token& stop = {});

}  // namespace ninefold::client
