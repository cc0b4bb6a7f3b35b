#pragma once

#include <span>
#include <vector>

#include "engine/formats/row.hpp"

namespace ninefold::formats {

/// The rows without the doubtful ones that prove to be borders.
[[nodiscard]] std::vector<Row> without_borders(std::span<const Row> rows);

/// Reads the first grid from rows of text, less the headings of its rows and columns. With
/// `open_ended`, more rows are still to come.
[[nodiscard]] Taken take_text_grid(std::span<const Row> rows, bool open_ended);

}  // namespace ninefold::formats
