#pragma once

#include "engine/solver/propagator.hpp"

namespace ninefold {

/// Whether some cells of a house have fewer digits between them than there are cells, or some
/// houses have too few crossing houses in which to hold a digit. There is then no solution, and a
/// search would need every order of those cells or houses to find that out.
[[nodiscard]] bool has_too_few_places(const Layout& layout, const Domains& domains);

}  // namespace ninefold
