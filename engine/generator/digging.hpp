#pragma once

#include <optional>

#include "engine/generator/judge.hpp"
#include "engine/puzzle.hpp"
#include "engine/random.hpp"

namespace ninefold {

/// Takes digits out of `solution` until what is left meets the judge's specification. Empty if
/// this solution and this order of taking do not get there.
[[nodiscard]] std::optional<Puzzle> dig(const Layout& layout, const Grid& solution, Judge& judge,
                                        Random& random);

}  // namespace ninefold
