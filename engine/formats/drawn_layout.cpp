#include "engine/formats/drawn_layout.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "engine/formats/numbered.hpp"

namespace ninefold::formats {
namespace {

// Solo copies a blank on a diagonal as '_', and any other as '.'.
bool marks_diagonals(std::span<const std::string_view> cells, int size) {
  for (int i = 0; i < size * size; ++i) {
    const bool on_diagonal = i / size == i % size || i / size + i % size == size - 1;
    if (cells[i] == (on_diagonal ? "." : "_")) {
      return false;
    }
  }
  return std::ranges::count(cells, "_") > 1 && std::ranges::count(cells, ".") > 1;
}

}  // namespace

Result<Layout> layout_drawn(std::span<const Row> rows, std::span<const std::string_view> cells,
                            std::size_t heading) {
  const auto size = static_cast<int>(rows.size());
  std::set<std::vector<int>> patterns;
  for (const Row& row : rows) {
    std::vector<int> bars;
    for (const int bar : row.bars) {
      if (const int column = bar - static_cast<int>(heading); column > 0 && column < size) {
        bars.push_back(column);
      }
    }
    patterns.insert(bars);
  }
  // Two patterns may be a slip of the typist.
  if (patterns.size() > 2) {
    return malformed(
        "the bars do not line up; a jigsaw can be read only from JSON, a Solo ID or a link");
  }
  const bool upright = size == 6 && patterns.contains({2, 4});
  const bool diagonals = marks_diagonals(cells, size);
  if (!upright && !diagonals) {
    return Layout::classic(size);
  }
  return Layout::make({size, upright ? box_numbers(3, 2) : std::vector<int>{}, diagonals});
}

}  // namespace ninefold::formats
