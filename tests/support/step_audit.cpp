#include "tests/support/step_audit.hpp"

#include <algorithm>
#include <array>

#include "engine/solver/solver.hpp"

namespace ninefold::test {
namespace {

/// For each cell, the digits that it holds in at least one solution.
class Truth {
public:
  explicit Truth(const Puzzle& puzzle) : unique_(admit_a_solution(puzzle) == Solutions::one) {
    if (unique_) {
      return;
    }
    for (const Cell cell : puzzle.givens.blanks()) {
      for (const Digit digit : puzzle.layout.digits() - digits_[cell.index()]) {
        Puzzle narrowed = puzzle;
        narrowed.givens.set(cell, digit);
        admit_a_solution(narrowed);
      }
    }
  }

  [[nodiscard]] bool unique() const { return unique_; }

  [[nodiscard]] bool upholds(const Step& step, const Position& position) const {
    const auto is_open = [&](Candidate c) { return position.candidates(c.cell).contains(c.digit); };
    const auto is_certain = [&](Candidate c) {
      return is_open(c) && digits_[c.cell.index()] == DigitSet{c.digit};
    };
    const auto is_impossible = [&](Candidate c) {
      return is_open(c) && !digits_[c.cell.index()].contains(c.digit);
    };
    return step.placements.size() + step.removals.size() > 0 &&
           std::ranges::all_of(step.placements, is_certain) &&
           std::ranges::all_of(step.removals, is_impossible);
  }

private:
  Solutions admit_a_solution(const Puzzle& puzzle) {
    const Answer answer = *solve(puzzle);
    for (const Cell cell : answer.solution.cells()) {
      digits_[cell.index()].insert(*answer.solution[cell]);
    }
    return answer.solutions;
  }

  std::array<DigitSet, max_cells> digits_{};
  bool unique_;
};

}  // namespace

Steps steps_of(Technique technique, const Position& position) {
  return easiest_steps(position, {.techniques = {technique}, .unique = true});
}

void StepAudit::check(const Puzzle& puzzle) {
  const Truth truth(puzzle);
  Position position(puzzle);
  const auto check_steps = [&](const Steps& steps) {
    for (const Step& step : steps) {
      ++checked_;
      met_.insert(step.technique);
      if (!truth.upholds(step, position)) {
        faults_.push_back(puzzle.givens.line() + ": " + step.sentence(puzzle.layout));
      }
    }
  };

  bool after_single = true;
  for (Steps steps; !(steps = easiest_steps(position, {.unique = truth.unique()})).empty();) {
    check_steps(steps);
    const bool single = steps.front().technique <= Technique::naked_single;
    if (after_single && !single) {
      for (const Technique technique : all_techniques()) {
        check_steps(easiest_steps(position, {.techniques = {technique}, .unique = truth.unique()}));
      }
    }
    after_single = single;
    for (const Step& step : steps) {
      position.apply(step);
    }
  }
}

}  // namespace ninefold::test
