#pragma once

#include "engine/solver/propagator.hpp"
#include "engine/solver/search.hpp"

// Generation loosens a puzzle that has one solution, a few cells at a time. Any new solution must
// differ in those cells, so both proofs look only at them. Neither answer depends on the order of
// a search, so tuning the solver changes no puzzle.

namespace ninefold {

/// Whether singles and cage combinations alone lead from the givens to the loosened cells.
[[nodiscard]] bool follows_simply(Propagator& propagator, const Grid& givens,
                                  const CellSet& loosened);

/// Whether `solution` is still the only one.
Result<bool> stays_unique(Search& search, const Grid& givens, const Grid& solution,
                          const CellSet& loosened);

}  // namespace ninefold
