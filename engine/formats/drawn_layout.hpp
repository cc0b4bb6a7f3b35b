#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "engine/formats/row.hpp"

namespace ninefold::formats {

/// The rules that the drawing of a grid shows: classic, unless its boxes stand upright or it marks
/// the diagonals. Fails for a jigsaw. Each row has `heading` cells before those in `cells`.
Result<Layout> layout_drawn(std::span<const Row> rows, std::span<const std::string_view> cells,
                            std::size_t heading);

}  // namespace ninefold::formats
