#pragma once

#include <optional>

#include "engine/grading/grade.hpp"
#include "engine/solver/solver.hpp"

namespace ninefold::client {

/// Whether a puzzle is fit to play and, if not, where to look for the slip.
struct Appraisal {
  Solutions solutions = Solutions::none;
  /// The only one, or the first of several. A grid of no cells when there is none.
  Grid solution;
  /// Of several solutions, a second one that is much like the first.
  Grid rival;
  /// With several solutions, the cells where those two differ. With none, each given without which
  /// there would be one. Either may be missing if the budget ran out on the way.
  CellSet doubtful;
  /// Only with one solution.
  std::optional<Grade> grade;
};

/// Fails as `solve` does, when the budget runs out or the search is cancelled.
Result<Appraisal> appraise(const Puzzle& puzzle, const SearchBudget& budget = {});

}  // namespace ninefold::client
