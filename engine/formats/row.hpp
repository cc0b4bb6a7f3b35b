#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/formats/entry.hpp"

namespace ninefold::formats {

/// A line that may be one row of a grid. Only the rows around it can tell.
struct Row {
  enum class Style : std::uint8_t {
    compact,  ///< Nothing but symbols.
    drawn,    ///< With gaps or borders.
    sheet,    ///< The fields of a spreadsheet, which may be empty or hold words.
  };

  LineNumber line = 0;
  Style style = Style::compact;
  std::vector<std::string> cells;
  /// How many cells stand before each bar that has cells on both sides.
  std::vector<int> bars;
  /// The mark that some of its cells use for a blank, such as '.' or ' '. Not set for a 0.
  std::optional<char> blank;
  /// Nothing but dashes, say: a blank row where the grid's blanks are dashes, and else a border.
  bool doubtful = false;

  [[nodiscard]] std::vector<std::string_view> views() const { return {cells.begin(), cells.end()}; }
};

/// What was made of the first rows of a block.
struct Taken {
  enum class Fit : std::uint8_t { exact, too_few, too_many };

  std::size_t rows = 0;
  /// Nothing if they were not a grid after all, but a heading or a date.
  std::optional<Entry> entry;
  Fit fit = Fit::exact;
};

/// The fault of a grid with the wrong number of rows.
[[nodiscard]] Taken wrong_row_count(LineNumber line, std::size_t rows, int size);
/// The fault of row number `index`, from 0, which has the wrong number of cells.
[[nodiscard]] Entry wrong_cell_count(const Row& row, std::size_t index, int size);

/// Whether a plain line is only a border, or the fence of a block of code.
[[nodiscard]] bool is_border(std::string_view text);
/// The row that a plain line would be. Nothing for prose.
[[nodiscard]] std::optional<Row> row_of(LineNumber line, std::string_view text);

}  // namespace ninefold::formats
