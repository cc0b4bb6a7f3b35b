#pragma once

#include <optional>

#include "engine/generator/judge.hpp"
#include "engine/puzzle.hpp"
#include "engine/random.hpp"

namespace ninefold {

/// Connected cages over the whole of `solution`, for a Killer whose givens will make it unique.
[[nodiscard]] Layout draw_cages(const Grid& solution, Symmetry symmetry, Random& random);

/// A Killer with no givens that fits the judge's level. Empty if this solution and this order of
/// joining cages do not get there.
[[nodiscard]] std::optional<Puzzle> grow_cages(const Grid& solution, Judge& judge, Random& random);

}  // namespace ninefold
