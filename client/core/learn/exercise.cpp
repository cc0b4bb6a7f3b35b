#include "client/core/learn/exercise.hpp"

#include <algorithm>
#include <tuple>

#include "engine/solver/solver.hpp"
#include "engine/techniques/ladder.hpp"

namespace ninefold::client {
namespace {

Steps plainest_first(Steps steps) {
  std::ranges::stable_sort(steps, {}, [](const Step& step) {
    const auto parts = std::ssize(step.houses) + (step.cells | step.other_cells).size();
    return std::tuple(step.rating, step.links.size(), parts, -std::ssize(step.removals));
  });
  return steps;
}

}  // namespace

bool Exercise::places() const {
  return std::ranges::any_of(steps, [](const Step& step) { return !step.placements.empty(); });
}

bool Exercise::strikes() const {
  return std::ranges::any_of(steps, [](const Step& step) { return !step.removals.empty(); });
}

bool Exercise::needs_candidates() const {
  return level_of(technique) != Level::easy;
}

std::optional<Exercise> exercise_in(const Puzzle& puzzle, Technique technique) {
  const Reasoning reasoning{.techniques = TechniqueSet::up_to(level_of(technique)), .unique = true};
  Position position(puzzle);
  for (Steps steps; !(steps = easiest_steps(position, reasoning)).empty();) {
    if (steps.front().technique == technique) {
      const Result<Answer> answer = solve(puzzle);
      if (!answer || answer->solutions != Solutions::one) {
        return std::nullopt;
      }
      return Exercise{technique, puzzle, answer->solution, position,
                      plainest_first(every_step(position, technique))};
    }
    // All of them at once, since which comes first depends on how the puzzle is turned.
    for (const Step& step : steps) {
      position.apply(step);
    }
  }
  return std::nullopt;
}

}  // namespace ninefold::client
