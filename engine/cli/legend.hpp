#pragma once

#include <string>

#include "engine/layout.hpp"

namespace ninefold::cli {

/// What a reader needs besides the givens to follow the steps of a puzzle: its diagonals, and maps
/// of its pieces and cages. Whole lines, and none for a classic layout.
[[nodiscard]] std::string legend_of(const Layout& layout);

}  // namespace ninefold::cli
