#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/kind.hpp"
#include "engine/puzzle.hpp"
#include "engine/result.hpp"

namespace ninefold {

/// Rises whenever a seed and a specification stop giving the puzzle that they gave.
inline constexpr int generator_version = 1;

/// What to generate.
struct Specification {
  int size = 9;
  Variant variant = Variant::classic;
  std::optional<Level> level = Level::medium;  ///< Empty for any level, with no grading.

  static Specification of(PuzzleKind kind) {
    return {.size = kind.size, .variant = kind.variant, .level = kind.level};
  }
};

struct GeneratedPuzzle {
  Puzzle puzzle;
  Grid solution;  ///< The only one.
};

/// Fails at once, with the reason, when no puzzle can meet the specification.
Result<> check(const Specification& specification);

/// Puzzle number `index` of a seed: a pure function of its arguments and `generator_version`.
Result<GeneratedPuzzle> generate(const Specification& specification, std::string_view seed,
                                 std::uint64_t index = 0);

}  // namespace ninefold
