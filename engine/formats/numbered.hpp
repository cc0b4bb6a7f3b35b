#pragma once

#include <span>
#include <vector>

#include "engine/puzzle.hpp"
#include "engine/result.hpp"

// Puzzles as a number for each cell, which is how JSON, links and Solo's IDs hold them.

namespace ninefold::formats {

/// 0 is a blank.
[[nodiscard]] std::vector<int> numbers_of(const Grid& grid);
/// Cages count from 1, in the layout's order. 0 is a cell in none.
[[nodiscard]] std::vector<int> cage_numbers(const Layout& layout);

/// The regions of a grid whose boxes have this shape.
[[nodiscard]] std::vector<int> box_numbers(int height, int width);

/// Checks both the plan and the givens.
Result<Puzzle> puzzle_of_numbers(LayoutPlan plan, std::span<const int> givens);

}  // namespace ninefold::formats
