#pragma once

#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "engine/puzzle.hpp"

namespace ninefold::test {

/// A classic puzzle, and the figures that were published with it.
struct ListedPuzzle {
  Puzzle puzzle;
  std::vector<double> figures;
};

/// The grid that Grid::line wrote, or one with '0' for its blanks.
[[nodiscard]] Grid grid_from(std::string_view line);
[[nodiscard]] Puzzle classic_from(std::string_view line);

/// Reads a 9×9 puzzle a line, each followed by any numbers. Other lines, such as a heading, are
/// passed over. A missing file is an empty list.
[[nodiscard]] std::vector<ListedPuzzle> read_puzzle_set(const std::filesystem::path& file);

/// Spearman's rank correlation, with tied values sharing their mean rank.
[[nodiscard]] double spearman(std::span<const double> a, std::span<const double> b);

}  // namespace ninefold::test
