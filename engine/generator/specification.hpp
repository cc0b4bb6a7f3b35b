#pragma once

#include <optional>

#include "engine/generator/fill.hpp"
#include "engine/generator/symmetry.hpp"
#include "engine/kind.hpp"
#include "engine/result.hpp"
#include "engine/techniques/technique.hpp"

namespace ninefold {

/// What to generate.
struct Specification {
  int size = 9;
  Variant variant = Variant::classic;
  /// Empty for any level, with no grading, or for the level of `technique`.
  std::optional<Level> level = Level::medium;
  /// Of the givens, and of a Killer's cages.
  Symmetry symmetry = Symmetry::none;
  /// The exact number of givens.
  std::optional<int> clues;
  /// Whether taking away any one given must leave several solutions.
  bool minimal = false;
  /// The hardest technique needed. A `level` beside it must be its own.
  std::optional<Technique> technique;
  Fill fill = Fill::backtrack;

  static Specification of(PuzzleKind kind) {
    return {.size = kind.size, .variant = kind.variant, .level = kind.level};
  }

  /// The level that the puzzle will have, if the specification settles it.
  [[nodiscard]] std::optional<Level> implied_level() const;
  /// Whether that level is easy or medium.
  [[nodiscard]] bool needs_only_singles() const;
};

/// Fails at once, with the reason, when no puzzle can meet the specification.
Result<> check(const Specification& specification);

}  // namespace ninefold
