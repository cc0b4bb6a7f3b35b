#pragma once

#include <optional>
#include <vector>

#include "engine/techniques/position.hpp"

namespace ninefold {

/// Blank cells and what they must add up to.
struct OpenSum {
  CellSet blanks;
  int sum = 0;

  /// What is left of `total` once the digits already in `cells` are taken away.
  static OpenSum of(const Position& position, const CellSet& cells, int total) {
    return {cells & position.blanks(), total - position.sum_of(cells)};
  }
};

/// The most blanks whose every filling is tried.
inline constexpr int most_blanks_in_sum = 5;

/// The candidate that brings `cells` to `total`, if just one of them is blank and it has one.
[[nodiscard]] std::optional<Candidate> remainder_of(const Position& position, const CellSet& cells,
                                                    int total);

/// The candidates that are in no way of making the sum, where cells that see each other differ.
/// There are from 1 to `most_blanks_in_sum` blanks.
[[nodiscard]] std::vector<Candidate> misfits_of(const Position& position, const OpenSum& open);

}  // namespace ninefold
