#pragma once

#include <optional>

#include "engine/techniques/position.hpp"

namespace ninefold::client {

/// A position in which a technique makes progress, and no easier one does.
struct Exercise {
  Technique technique = Technique::hidden_single;
  Puzzle puzzle;
  Grid solution;
  Position position;
  /// Every way to use the technique here, the plainest first.
  Steps steps;

  /// Whether any of the steps places a digit, and whether any strikes a candidate out.
  [[nodiscard]] bool places() const;
  [[nodiscard]] bool strikes() const;
  /// False where the digits alone show the step, so that candidates would only be clutter.
  [[nodiscard]] bool needs_candidates() const;
};

/// Solves a puzzle that has one solution until it first needs `technique`; nothing if it never
/// does before it needs a harder level. A disguised puzzle gives the same exercise in disguise.
[[nodiscard]] std::optional<Exercise> exercise_in(const Puzzle& puzzle, Technique technique);

}  // namespace ninefold::client
