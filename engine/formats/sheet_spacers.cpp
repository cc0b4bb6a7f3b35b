#include "engine/formats/sheet_spacers.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/formats/cells.hpp"
#include "engine/formats/sheet_row.hpp"

namespace ninefold::formats {
namespace {

// The rows or the columns that a grid takes, with a spacer after each box but the last.
struct Extent {
  int start = 0;
  int box = 0;
  int size = 0;

  [[nodiscard]] int end() const { return start + size + size / box - 1; }
  [[nodiscard]] bool has_cell_at(int place) const {
    return place >= start && place < end() && (place - start) % (box + 1) != box;
  }
};

// Nothing if a cell lies outside the grid, in a spacer or in the row below.
std::optional<Taken> take_at(std::span<const Row> rows, Extent down, Extent across) {
  std::vector<std::string_view> cells;
  for (int i = down.start; i <= down.end() && i < std::ssize(rows); ++i) {
    for (int column = 0; column < std::ssize(rows[i].cells); ++column) {
      const std::string& field = rows[i].cells[column];
      if (down.has_cell_at(i) && across.has_cell_at(column)) {
        cells.emplace_back(field);
      } else if (is_sheet_cell(field)) {
        return std::nullopt;
      }
    }
  }
  if (std::ssize(cells) != down.size * across.size) {
    return std::nullopt;
  }
  return Taken{static_cast<std::size_t>(down.end()),
               entry_at(rows[down.start].line, puzzle_of_cells(cells, down.size))};
}

}  // namespace

std::optional<Taken> take_grid_with_spacers(std::span<const Row> rows, int first) {
  std::vector<Taken> readings;
  for (const int size : all_sizes) {
    const Layout layout = Layout::classic(size);
    for (Extent down{std::max(first - 1, 0), layout.box_height(), size};
         down.start <= first && down.end() <= std::ssize(rows); ++down.start) {
      for (Extent across{0, layout.box_width(), size};
           across.end() <= std::ssize(rows[first].cells); ++across.start) {
        if (auto taken = take_at(rows, down, across); taken && taken->entry->puzzle) {
          readings.push_back(std::move(*taken));
        }
      }
    }
  }
  return readings.size() == 1 ? std::optional(std::move(readings.front())) : std::nullopt;
}

}  // namespace ninefold::formats
