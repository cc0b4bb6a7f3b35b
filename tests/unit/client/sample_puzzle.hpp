#pragma once

#include <string_view>

#include "engine/puzzle.hpp"

namespace ninefold::client::test {

inline Grid small_grid(std::string_view line) {
  Grid grid(4);
  for (const Cell cell : grid.cells()) {
    if (line[cell.index()] != '.') {
      grid.set(cell, Digit(line[cell.index()] - '0'));
    }
  }
  return grid;
}

/// The blanks are the cells 1, 2, 3 and 5, which take 2, 3, 4 and 4.
inline Puzzle small_puzzle() {
  return {Layout::classic(4), small_grid("1...3.1221434321")};
}

inline Grid small_solution() {
  return small_grid("1234341221434321");
}

}  // namespace ninefold::client::test
