#pragma once

#include <vector>

/// A second opinion on the engine's solver, with which it shares no code and no types. It goes over
/// every rule again and again until nothing changes, and then tries a digit both ways.
namespace naive {

struct Cage {
  int sum = 0;
  std::vector<int> cells;
};

struct Puzzle {
  int size = 9;
  std::vector<int> digits;  ///< Row by row, with 0 for a blank.
  std::vector<int> regions;
  bool diagonals = false;
  std::vector<Cage> cages;
};

/// The solutions, as far as `limit` of them.
std::vector<std::vector<int>> solutions(const Puzzle& puzzle, int limit);

}  // namespace naive
