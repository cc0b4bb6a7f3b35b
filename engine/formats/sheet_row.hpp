#pragma once

#include <optional>
#include <string_view>

#include "engine/formats/row.hpp"

namespace ninefold::formats {

/// The fields of a plain line from a spreadsheet or a table: separated by commas, semicolons, tabs
/// or bars, without their quotes, and with 5.0 as 5. Nothing for a line that is not such a row.
[[nodiscard]] std::optional<Row> sheet_row_of(LineNumber line, std::string_view text);

/// Whether a field holds a digit or the mark of a blank.
[[nodiscard]] bool is_sheet_cell(std::string_view field);
/// Whether a field holds anything else.
[[nodiscard]] bool is_sheet_word(std::string_view field);

}  // namespace ninefold::formats
