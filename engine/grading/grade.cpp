#include "engine/grading/grade.hpp"

#include <algorithm>

#include "engine/techniques/singles.hpp"

namespace ninefold {
namespace {

Level level_reached(const Position& end, const Grid& givens, TechniqueSet used) {
  if (!end.solved()) {
    return Level::beyond;
  }
  const Level level = level_of(used.hardest().value_or(Technique::hidden_single));
  const bool sparse = givens.filled().size() < fewest_easy_givens(end.layout());
  return sparse ? std::max(level, Level::medium) : level;
}

void apply_all(Position& position, const Steps& steps) {
  for (const Step& step : steps) {
    position.apply(step);
  }
}

}  // namespace

Grader::Grader(const Layout& layout) : geometry_(std::make_shared<const Geometry>(layout)) {}

Needs Grader::needs(const Grid& givens, const Reasoning& reasoning) const {
  const bool hidden_singles = reasoning.techniques.contains(Technique::hidden_single);
  Reasoning rest = reasoning;
  rest.techniques.erase(Technique::hidden_single);

  Position position(geometry_, givens);
  TechniqueSet used;
  while (true) {
    if (hidden_singles && place_hidden_singles(position)) {
      used.insert(Technique::hidden_single);
    }
    const Steps steps = easiest_steps(position, rest);
    if (steps.empty()) {
      return {.level = level_reached(position, givens, used), .techniques = used};
    }
    used.insert(steps.front().technique);
    apply_all(position, steps);
  }
}

Grade Grader::grade(const Grid& givens, const Reasoning& reasoning) const {
  Workload workload;
  return grade(givens, reasoning, workload);
}

Grade Grader::grade(const Grid& givens, const Reasoning& reasoning, Workload& workload) const {
  return walk(givens, reasoning, workload, std::nullopt);
}

Grade Grader::grade_within(int most_effort, const Grid& givens, const Reasoning& reasoning) const {
  Workload workload;
  return walk(givens, reasoning, workload, most_effort);
}

Grade Grader::walk(const Grid& givens, const Reasoning& reasoning, Workload& workload,
                   std::optional<int> most_effort) const {
  Position position(geometry_, givens);
  Grade grade{.rating = 0};
  for (Steps steps; !(steps = easiest_steps(position, reasoning)).empty();) {
    grade.techniques.insert(steps.front().technique);
    grade.rating = std::max(grade.rating, steps.front().rating);
    workload.record(position, steps);
    if (most_effort && workload.effort() > *most_effort) {
      break;
    }
    apply_all(position, steps);
  }
  grade.level = level_reached(position, givens, grade.techniques);
  if (grade.level == Level::beyond) {
    grade.rating = beyond_rating;
    workload.record_dead_end(position);
  } else {
    grade.hardest = grade.techniques.hardest();
  }
  grade.effort = workload.effort();
  return grade;
}

Grade grade(const Puzzle& puzzle, const Reasoning& reasoning) {
  return Grader(puzzle.layout).grade(puzzle.givens, reasoning);
}

int fewest_easy_givens(const Layout& layout) {
  // 36 of 81 cells. Cage sums stand in for half of them.
  const int ninths = layout.cages().empty() ? 4 : 2;
  return (layout.cell_count() * ninths + 8) / 9;
}

}  // namespace ninefold
