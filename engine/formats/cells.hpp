#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/formats/plain_text.hpp"
#include "engine/puzzle.hpp"
#include "engine/result.hpp"

namespace ninefold::formats {

/// What people write for a blank, besides 0.
inline constexpr std::string_view blank_marks = ".*_-xX?";

constexpr bool is_blank_mark(char c) {
  return c == '.' || (!is_digit(c) && is_among(c, blank_marks));
}
/// Whether `c` is a cell of a grid up to 9×9.
constexpr bool is_cell_symbol(char c) {
  return is_digit(c) || is_blank_mark(c);
}
/// Whether `c` is a cell in one of the alphabets of a 16×16 grid.
constexpr bool is_large_cell_symbol(char c) {
  return is_cell_symbol(c) || (is_letter(c) && to_lower(c) <= 'p');
}

[[nodiscard]] bool is_size(std::size_t count);
/// The size of the grid that has this many cells.
[[nodiscard]] std::optional<int> size_with_cells(std::size_t count);

/// The value of a cell that a program wrote as 5.0 or 5.0e+00.
[[nodiscard]] std::optional<int> cell_written_as_decimal(std::string_view text);

/// Whether `text` is the dotted line of a table of contents, with the words at its ends.
[[nodiscard]] bool is_dot_leader(std::string_view text);

/// Whether the labels count up, as headings do: 1 2 3, 0 1 2, A B C or c1 c2 c3.
[[nodiscard]] bool counts_up(std::span<const std::string_view> labels);

/// A classic puzzle from the text of each of its `size` × `size` cells. An empty text is a blank.
/// The alphabet of a 16×16 grid is found from the symbols that it uses. In a grid of pencil marks,
/// which has no blanks, a cell with one candidate is a given.
Result<Puzzle> puzzle_of_cells(std::span<const std::string_view> cells, int size);

}  // namespace ninefold::formats
