#pragma once

#include <optional>
#include <span>

#include "engine/formats/row.hpp"

namespace ninefold::formats {

/// Reads the first grid from the rows of a spreadsheet that has an empty row and an empty column
/// between boxes. `first` is the first row that has cells. Nothing unless exactly one place fits.
[[nodiscard]] std::optional<Taken> take_grid_with_spacers(std::span<const Row> rows, int first);

}  // namespace ninefold::formats
