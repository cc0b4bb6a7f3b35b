#include "engine/formats/text_grid.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "engine/formats/cells.hpp"
#include "engine/formats/drawn_layout.hpp"
#include "engine/formats/one_line.hpp"

namespace ninefold::formats {
namespace {

using Rows = std::span<const Row>;

// How many rows from the first on are as wide as it is.
std::size_t run_length(Rows rows) {
  const auto differs = [rows](const Row& row) { return row.cells.size() != rows[0].cells.size(); };
  return std::ranges::find_if(rows, differs) - rows.begin();
}

// The size of the grid that starts here, if its rows have a size's width or are headed 1, 2, 3.
std::optional<int> size_at(Rows rows) {
  const std::size_t width = rows[0].cells.size();
  if (is_size(width)) {
    return static_cast<int>(width);
  }
  for (const std::size_t size : {width - 1, width - 2}) {
    if (is_size(size) && run_length(rows) >= size) {
      std::vector<std::string_view> headings;
      for (const Row& row : rows.first(size)) {
        headings.emplace_back(row.cells.front());
      }
      if (counts_up(headings)) {
        return static_cast<int>(size);
      }
    }
  }
  return std::nullopt;
}

bool starts_whole_grids(Rows rows) {
  const auto size = size_at(rows);
  return size && run_length(rows) % *size == 0;
}

bool is_column_heading(Rows rows) {
  const std::size_t run = run_length(rows);
  return counts_up(rows[0].views()) && rows.size() > 1 &&
         (run % rows[0].cells.size() == 1 || !is_size(rows[0].cells.size()));
}

Entry read_grid(Rows rows, int size, std::size_t heading) {
  std::vector<std::string_view> cells;
  for (int i = 0; i < size; ++i) {
    if (heading == 0 && std::ssize(rows[i].cells) != size) {
      return wrong_cell_count(rows[i], i, size);
    }
    const auto first = rows[i].cells.begin() + heading;
    cells.insert(cells.end(), first, first + size);
  }
  auto puzzle = puzzle_of_cells(cells, size);
  if (puzzle) {
    const auto layout = layout_drawn(rows.first(size), cells, heading);
    puzzle = layout ? Result<Puzzle>({*layout, puzzle->givens}) : layout.error();
  }
  return entry_at(rows[0].line, std::move(puzzle));
}

// The rows before the next whole grid.
Rows faulty_rows(Rows rows) {
  std::size_t end = run_length(rows);
  while (end < rows.size() && !starts_whole_grids(rows.subspan(end))) {
    end += run_length(rows.subspan(end));
  }
  return rows.first(end);
}

std::ptrdiff_t rows_as_wide_as(Rows rows, std::size_t width) {
  return std::ranges::count(rows, width, [](const Row& row) { return row.cells.size(); });
}

// Numbers, versions and the like pass for rows, but not for several of one size.
bool resembles_grid(Rows rows, int size) {
  const auto is_telling = [](const Row& row) {
    return (row.cells.size() == 9 && (row.blank || row.style == Row::Style::drawn) &&
            !counts_up(row.views())) ||
           (row.cells.size() >= 12 && row.blank == '.' && row.style == Row::Style::compact &&
            std::ranges::count(row.cells, ".") < std::ssize(row.cells));
  };
  const bool square = rows.size() >= 4 && rows_as_wide_as(rows, rows.size()) == std::ssize(rows);
  return rows_as_wide_as(rows, size) >= 3 || square || std::ranges::any_of(rows, is_telling);
}

bool are_side_by_side(Rows rows) {
  const std::size_t width = rows[0].cells.size();
  return rows.size() > 4 && is_size(rows.size()) && run_length(rows) == rows.size() &&
         width > rows.size() && width % rows.size() == 0 && rows[0].style == Row::Style::drawn;
}

Taken take_faulty_grid(Rows rows, bool open_ended) {
  if (are_side_by_side(rows)) {
    return {rows.size(),
            fault_at(rows[0].line, "grids stand side by side here; put one under the other")};
  }
  const int size = std::ranges::max(all_sizes, {}, [rows](int candidate) {
    const auto distance = std::abs(std::ssize(rows[rows.size() / 2].cells) - candidate);
    return rows_as_wide_as(rows, candidate) * 100 - distance;
  });
  const auto count = static_cast<std::size_t>(size);
  if (!resembles_grid(rows, size)) {
    const bool may_grow = rows.size() < count && rows_as_wide_as(rows, count) > 0;
    return {rows.size(), std::nullopt, may_grow ? Taken::Fit::too_few : Taken::Fit::exact};
  }
  // Where the rows agree on no width, their number is the better sign of the size.
  if (is_size(rows.size()) && rows.size() > count &&
      rows_as_wide_as(rows, count) * 3 < std::ssize(rows) * 2) {
    return {rows.size(), read_grid(rows, static_cast<int>(rows.size()), 0)};
  }
  if (rows.size() % count == 0 || (open_ended && rows.size() > count)) {
    return {count, read_grid(rows, size, 0)};
  }
  if (rows_as_wide_as(rows, count) > 0) {
    return wrong_row_count(rows[0].line, rows.size(), size);
  }
  // The bands of a grid with headed rows look like this until the last has come.
  const bool may_grow = rows.size() < count;
  return {rows.size(), wrong_cell_count(rows[0], 0, size),
          may_grow ? Taken::Fit::too_few : Taken::Fit::exact};
}

bool repeats_digit(const Row& row) {
  return std::ranges::any_of(
      "1234", [&row](char digit) { return std::ranges::count(row.cells, std::string{digit}) > 1; });
}

std::ptrdiff_t given_count(const Row& row) {
  return std::ranges::count_if(
      row.cells, [](const std::string& cell) { return cell != "0" && !is_blank_mark(cell[0]); });
}

// A line of 16 symbols is a 4×4 puzzle or a row of a 16×16 one. A digit over 4 shows the second; a
// repeated digit shows the first, and so do four givens, which every 4×4 puzzle needs.
std::optional<Taken> take_4x4_line(Rows rows) {
  const auto is_candidate = [](const Row& row) {
    return row.cells.size() == max_size && row.style == Row::Style::compact;
  };
  const auto is_high = [](const Row& row) {
    return std::ranges::any_of(row.cells, [](const std::string& cell) {
      return is_alphanumeric(cell[0]) && cell[0] > '4' && !is_blank_mark(cell[0]);
    });
  };
  const auto is_low = [&](const Row& row) { return is_candidate(row) && !is_high(row); };
  const auto is_proper = [](const Row& row) { return given_count(row) >= 4; };

  const auto repeating = std::ranges::count_if(rows, repeats_digit);
  const auto high = std::ranges::count_if(rows, is_high);
  if (std::ranges::none_of(rows, is_low) || (high > 0 && high >= repeating)) {
    return std::nullopt;
  }
  if (rows.size() == max_size && repeating == 0 && !std::ranges::all_of(rows, is_proper)) {
    if (std::ranges::none_of(rows, is_proper)) {
      return std::nullopt;
    }
    return Taken{rows.size(), fault_at(rows[0].line,
                                       "these 16 lines could be one 16×16 puzzle or "
                                       "sixteen 4×4 ones; put spaces between the "
                                       "cells, or empty lines between the puzzles")};
  }
  return Taken{1, read_line_of_cells(rows[0].line, rows[0].views())};
}

}  // namespace

std::vector<Row> without_borders(std::span<const Row> rows) {
  std::vector<Row> sure;
  std::ranges::copy_if(rows, std::back_inserter(sure), [](const Row& r) { return !r.doubtful; });
  if (sure.empty() || sure.size() == rows.size() || starts_whole_grids(sure)) {
    return sure;
  }
  const auto is_row = [&sure](const Row& row) {
    return !row.doubtful || std::ranges::any_of(sure, [&row](const Row& other) {
      return other.blank == row.blank && other.cells.size() == row.cells.size();
    });
  };
  std::vector<Row> kept;
  std::ranges::copy_if(rows, std::back_inserter(kept), is_row);
  return kept;
}

Taken take_text_grid(std::span<const Row> rows, bool open_ended) {
  if (auto small = take_4x4_line(rows)) {
    return std::move(*small);
  }
  if (is_column_heading(rows)) {
    return {.rows = 1};
  }
  if (starts_whole_grids(rows)) {
    const int size = *size_at(rows);
    const std::size_t heading = std::ssize(rows[0].cells) > size ? 1 : 0;
    return {static_cast<std::size_t>(size), read_grid(rows, size, heading)};
  }
  return take_faulty_grid(faulty_rows(rows), open_ended);
}

}  // namespace ninefold::formats
