#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/generator/statistics.hpp"
#include "engine/grid.hpp"
#include "engine/layout.hpp"
#include "engine/random.hpp"

namespace ninefold {

/// A way to draw a full grid.
enum class Fill : std::uint8_t {
  backtrack,  ///< Random digits, fewest candidates first, taking back those that lead nowhere.
  row_retry,  ///< Row by row with no recursion: a stuck row is tried again, a stuck grid dropped.
};

inline constexpr std::array all_fills{Fill::backtrack, Fill::row_retry};

/// "backtrack" or "row-retry".
[[nodiscard]] std::string_view name(Fill fill);

/// A random full grid that keeps the layout's rules. Empty when a few fresh starts find none:
/// some jigsaws have no solution, and other pieces are quicker to draw than that is to prove.
[[nodiscard]] std::optional<Grid> fill_grid(const Layout& layout, Fill fill, Random& random,
                                            GenerationStatistics& statistics);

}  // namespace ninefold
