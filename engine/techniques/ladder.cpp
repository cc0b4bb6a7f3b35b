#include "engine/techniques/ladder.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "engine/techniques/finders.hpp"

namespace ninefold {
namespace {

struct Rung {
  Technique technique;
  Steps (*find)(const Position&, Technique);
};

constexpr auto ladder = [] {
  using enum Technique;
  return std::array{
      Rung{hidden_single, find_hidden_singles}, Rung{naked_single, find_naked_singles},
      Rung{pointing, find_locked_candidates},   Rung{claiming, find_locked_candidates},
      Rung{naked_pair, find_naked_subsets},     Rung{hidden_pair, find_hidden_subsets},
      Rung{naked_triple, find_naked_subsets},   Rung{hidden_triple, find_hidden_subsets},
      Rung{naked_quad, find_naked_subsets},     Rung{hidden_quad, find_hidden_subsets},
  };
}();

bool allows(const Reasoning& reasoning, Technique technique) {
  return reasoning.techniques.contains(technique) &&
         (reasoning.unique || !assumes_uniqueness(technique));
}

}  // namespace

Steps easiest_steps(const Position& position, const Reasoning& reasoning) {
  if (position.broken() || position.blanks().empty()) {
    return {};
  }
  for (const Rung& rung : ladder) {
    if (!allows(reasoning, rung.technique)) {
      continue;
    }
    if (Steps steps = rung.find(position, rung.technique); !steps.empty()) {
      return steps;
    }
  }
  return {};
}

std::optional<Step> next_step(const Position& position, const Reasoning& reasoning) {
  Steps steps = easiest_steps(position, reasoning);
  if (steps.empty()) {
    return std::nullopt;
  }
  const auto shortest_then_most_useful = [](const Step& step) {
    return std::tuple(step.links.size(), -std::ssize(step.removals));
  };
  return std::move(*std::ranges::min_element(steps, {}, shortest_then_most_useful));
}

SolvePath solve_path(const Puzzle& puzzle, const Reasoning& reasoning) {
  Position position(puzzle);
  SolvePath path;
  while (auto step = next_step(position, reasoning)) {
    position.apply(*step);
    path.steps.push_back(std::move(*step));
  }
  path.solved = position.solved();
  return path;
}

}  // namespace ninefold
