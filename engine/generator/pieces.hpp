#pragma once

#include "engine/layout.hpp"
#include "engine/random.hpp"

namespace ninefold {

/// A jigsaw of connected pieces, none of them a box or a whole line. It may have no solution.
[[nodiscard]] Layout draw_pieces(int size, Random& random);

}  // namespace ninefold
