#pragma once

#include <span>

#include "engine/formats/row.hpp"

namespace ninefold::formats {

/// Rows with nothing in them are padding, unless a whole block of them is exactly one grid.
[[nodiscard]] std::optional<Entry> as_empty_grid(std::span<const Row> rows);

/// Reads the first grid from the rows of a spreadsheet, wherever it lies among titles, headings and
/// empty rows and columns. With `open_ended`, more rows are still to come.
[[nodiscard]] Taken take_sheet_grid(std::span<const Row> rows, bool open_ended);

}  // namespace ninefold::formats
