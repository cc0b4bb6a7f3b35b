#pragma once

#include <cstdint>

namespace ninefold {

/// The work that went into one puzzle, or into many when added up.
struct GenerationStatistics {
  std::uint64_t attempts = 0;     ///< Full grids that a puzzle was sought in.
  std::uint64_t fill_steps = 0;   ///< Digits tried while filling them.
  std::uint64_t backtracks = 0;   ///< Of those, the ones that backtracking took back.
  std::uint64_t row_retries = 0;  ///< Rows that row-retry began again.
  std::uint64_t restarts = 0;     ///< Fills that started over from an empty grid.
  std::uint64_t gradings = 0;

  GenerationStatistics& operator+=(const GenerationStatistics& other) {
    attempts += other.attempts;
    fill_steps += other.fill_steps;
    backtracks += other.backtracks;
    row_retries += other.row_retries;
    restarts += other.restarts;
    gradings += other.gradings;
    return *this;
  }
};

}  // namespace ninefold
