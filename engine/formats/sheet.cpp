#include "engine/formats/sheet.hpp"

#include <algorithm>
#include <utility>

#include "engine/formats/cells.hpp"
#include "engine/formats/sheet_row.hpp"
#include "engine/formats/sheet_spacers.hpp"
#include "engine/solver/solver.hpp"

// An empty field is a blank inside the grid and padding outside it. So each place where the grid
// could lie is tried, and it is read only if one place is left.

namespace ninefold::formats {
namespace {

struct Window {
  int top = 0;
  int left = 0;
  int size = 0;
};

bool has_cells(const Row& row) {
  return std::ranges::any_of(row.cells, is_sheet_cell);
}

bool has_digits(const Row& row) {
  return std::ranges::any_of(row.cells, [](const std::string& field) {
    return is_sheet_cell(field) && is_digit(field.front());
  });
}

// As in "12,,,,,,,,", where the number is too high for a grid that is no wider than the row.
bool is_numbered_title(const Row& row) {
  const auto cell = std::ranges::find_if(row.cells, is_sheet_cell);
  return row.cells.size() < max_size && std::ranges::count_if(row.cells, is_sheet_cell) == 1 &&
         number_in(*cell) > 9;
}

std::string_view field_at(const Row& row, int column) {
  return column < std::ssize(row.cells) ? row.cells[column] : std::string_view{};
}

class Sheet {
public:
  Sheet(std::span<const Row> rows, int first, bool open_ended)
      : rows_(rows), first_(first), open_ended_(open_ended) {
    const auto sample = rows.subspan(first, std::min<std::size_t>(rows.size() - first, 4));
    const auto width = [](const Row& row) { return static_cast<int>(row.cells.size()); };
    columns_ = width(std::ranges::max(
        sample, {}, [&](const Row& row) { return std::ranges::count(sample, width(row), width); }));
  }

  [[nodiscard]] Taken take() const {
    for (const int size : all_sizes) {
      const bool padded = size < columns_ && !is_size(columns_) && size + 1 >= used_columns();
      if (size == columns_ || padded) {
        if (const auto windows = windows_of(size); !windows.empty()) {
          return choose(windows);
        }
      }
    }
    return miscounted();
  }

private:
  [[nodiscard]] int row_count() const { return static_cast<int>(rows_.size()); }

  // From the leftmost cell to the rightmost, in the first rows that have any.
  [[nodiscard]] int used_columns() const {
    int left = columns_;
    int right = 0;
    for (const Row& row : rows_.subspan(first_, std::min(row_count() - first_, 9))) {
      for (int i = 0; i < std::ssize(row.cells); ++i) {
        if (is_sheet_cell(row.cells[i])) {
          left = std::min(left, i);
          right = std::max(right, i);
        }
      }
    }
    return right - left + 1;
  }

  [[nodiscard]] std::vector<Window> windows_of(int size) const {
    std::vector<Window> windows;
    for (int top = std::max(0, first_ - size + 1); top <= first_ + 1; ++top) {
      for (int left = 0; left + size <= columns_ && top + size <= row_count(); ++left) {
        const Window window{top, left, size};
        if (ends_cleanly(window) && starts_cleanly(window) && holds_all_cells(window)) {
          windows.push_back(window);
        }
      }
    }
    return windows;
  }

  // Below a grid comes a row with no cells, unless grids follow each other to the end.
  [[nodiscard]] bool ends_cleanly(Window window) const {
    const int end = window.top + window.size;
    const bool at_start = window.top == 0 || window.top > first_;
    return end == row_count() || !has_cells(rows_[end]) ||
           (at_start && (open_ended_ || (row_count() - end) % window.size == 0));
  }

  // The only cells above a grid are the headings of its columns.
  [[nodiscard]] bool starts_cleanly(Window window) const {
    std::vector<std::string_view> headings;
    headings.reserve(window.size);
    for (int i = 0; i < window.size; ++i) {
      headings.push_back(field_at(rows_[first_], window.left + i));
    }
    return window.top <= first_ || counts_up(headings);
  }

  // The only cells beside a grid are the headings of its rows, and no title is inside it.
  [[nodiscard]] bool holds_all_cells(Window window) const {
    const auto rows = rows_.subspan(window.top, window.size);
    std::vector<std::string_view> headings;
    for (const Row& row : rows) {
      headings.push_back(window.left > 0 ? field_at(row, window.left - 1) : "");
    }
    const int start = counts_up(headings) ? window.left - 1 : window.left;
    return std::ranges::all_of(rows, [&](const Row& row) {
      const bool title = !has_cells(row);
      for (int i = 0; i < std::ssize(row.cells); ++i) {
        const bool inside = i >= window.left && i < window.left + window.size;
        if (inside ? title && !row.cells[i].empty() : is_sheet_cell(row.cells[i]) && i != start) {
          return false;
        }
      }
      return true;
    });
  }

  [[nodiscard]] Entry read(Window window) const {
    std::vector<std::string_view> cells;
    for (int i = 0; i < window.size; ++i) {
      const Row& row = rows_[window.top + i];
      if (is_ragged(row, window)) {
        return wrong_cell_count(row, i, window.size);
      }
      for (int column = 0; column < window.size; ++column) {
        cells.push_back(field_at(row, window.left + column));
      }
    }
    return entry_at(rows_[window.top].line, puzzle_of_cells(cells, window.size));
  }

  // A separator too many or too few shifts the cells after it, unless no field is empty.
  [[nodiscard]] bool is_ragged(const Row& row, Window window) const {
    bool spelled_out = true;
    for (int column = 0; column < window.size; ++column) {
      spelled_out = spelled_out && !field_at(row, window.left + column).empty();
    }
    return std::ssize(row.cells) != columns_ && has_cells(row) && !spelled_out;
  }

  [[nodiscard]] Taken choose(const std::vector<Window>& windows) const {
    std::vector<Taken> readings;
    readings.reserve(windows.size());
    for (const Window window : windows) {
      readings.push_back({static_cast<std::size_t>(window.top + window.size), read(window)});
    }
    // A grid read from the wrong place has its boxes cut wrongly, and so nearly always a clash.
    const auto is_sound = [](const Taken& taken) {
      return taken.entry->puzzle && !first_clash(*taken.entry->puzzle);
    };
    const auto sound = std::ranges::find_if(readings, is_sound);
    if (sound == readings.end()) {
      return std::move(readings.front());
    }
    if (std::any_of(sound + 1, readings.end(), is_sound)) {
      sound->entry = fault_at(rows_[first_].line,
                              "the grid could start in more than one row or column; "
                              "remove the empty ones around it, or write 0 for blanks");
    }
    return std::move(*sound);
  }

  [[nodiscard]] Taken miscounted() const {
    int size = all_sizes.front();
    for (const int candidate : all_sizes) {
      size = candidate <= columns_ + 1 ? candidate : size;
    }
    const auto body = rows_.subspan(first_);
    if (std::ranges::count_if(body, has_cells) < 3 &&
        (columns_ < 9 || std::ranges::none_of(body, has_digits))) {
      return {rows_.size(), std::nullopt, Taken::Fit::too_few};
    }
    const auto is_title = [](const Row& row) {
      return !has_cells(row) && std::ranges::any_of(row.cells, is_sheet_word);
    };
    const int top = static_cast<int>(std::ranges::count_if(rows_.first(first_), is_title));
    const int count = row_count() - top;
    Taken taken = wrong_row_count(body.front().line, count, size);
    taken.rows = rows_.size();
    if (count == size) {
      taken.entry = fault_in_rows({top, 0, size});
      taken.fit = Taken::Fit::exact;
    }
    return taken;
  }

  // For the right number of rows, in which no grid could be found.
  [[nodiscard]] Entry fault_in_rows(Window window) const {
    const auto rows = rows_.subspan(window.top);
    const auto odd = std::ranges::find_if(rows, [&](const Row& row) {
      return has_cells(row) && std::ssize(row.cells) != window.size;
    });
    if (odd != rows.end()) {
      return wrong_cell_count(*odd, odd - rows.begin(), window.size);
    }
    return read(window);
  }

  std::span<const Row> rows_;
  int first_;  // The first row that has cells.
  bool open_ended_;
  int columns_ = 0;
};

}  // namespace

std::optional<Entry> as_empty_grid(std::span<const Row> rows) {
  const auto is_empty_row = [rows](const Row& row) {
    return row.style == Row::Style::sheet && row.cells.size() == rows.size() &&
           std::ranges::count(row.cells, "") == std::ssize(rows);
  };
  if (!is_size(rows.size()) || !std::ranges::all_of(rows, is_empty_row)) {
    return std::nullopt;
  }
  return Entry{rows[0].line, Puzzle{Layout::classic(static_cast<int>(rows.size()))}};
}

Taken take_sheet_grid(std::span<const Row> rows, bool open_ended) {
  const auto first = static_cast<int>(std::ranges::find_if(rows, has_cells) - rows.begin());
  if (first == std::ssize(rows)) {
    return {rows.size(), std::nullopt, Taken::Fit::too_few};
  }
  if (first > max_size) {
    return {.rows = static_cast<std::size_t>(first - max_size)};
  }
  Taken taken = Sheet(rows, first, open_ended).take();
  if (taken.entry && taken.fit == Taken::Fit::exact) {
    return taken;
  }
  if (is_numbered_title(rows[first])) {
    return {.rows = static_cast<std::size_t>(first + 1)};
  }
  return take_grid_with_spacers(rows, first).value_or(std::move(taken));
}

}  // namespace ninefold::formats
