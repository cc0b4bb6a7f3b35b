#include "client/core/learn/judgement.hpp"

#include <algorithm>
#include <utility>

#include "engine/techniques/ladder.hpp"

namespace ninefold::client {
namespace {

using enum Judgement::Kind;

bool any_step_shows(const Steps& steps, Candidate claim, bool placed) {
  return std::ranges::any_of(steps, [&](const Step& step) {
    return std::ranges::count(placed ? step.placements : step.removals, claim) > 0;
  });
}

Judgement fault_of_placing(const Exercise& exercise, Candidate claim) {
  for (const Cell peer : exercise.puzzle.layout.peers(claim.cell)) {
    if (exercise.position.grid()[peer] == claim.digit) {
      return {.kind = clash, .claim = claim, .placed = true, .witness = peer};
    }
  }
  return {.kind = wrong_digit, .claim = claim, .placed = true};
}

std::optional<Judgement> false_claim(const Exercise& exercise, const Claims& claims) {
  for (const Candidate claim : claims.placed) {
    if (exercise.solution[claim.cell] != claim.digit) {
      return fault_of_placing(exercise, claim);
    }
  }
  for (const Candidate claim : claims.struck) {
    if (exercise.solution[claim.cell] == claim.digit) {
      return Judgement{.kind = true_digit, .claim = claim};
    }
  }
  return std::nullopt;
}

// Chains are left out: they prove nearly anything, and are no likely account of a stray answer.
Judgement account_for(const Exercise& exercise, Candidate claim, bool placed) {
  for (const Technique technique : all_techniques()) {
    if (level_of(technique) < Level::master &&
        any_step_shows(every_step(exercise.position, technique), claim, placed)) {
      return {.kind = other_way, .claim = claim, .placed = placed, .other = technique};
    }
  }
  return {.kind = unproven, .claim = claim, .placed = placed};
}

std::optional<Judgement> stray_claim(const Exercise& exercise, const Claims& claims) {
  for (const bool placed : {true, false}) {
    for (const Candidate claim : placed ? claims.placed : claims.struck) {
      if (!any_step_shows(exercise.steps, claim, placed)) {
        return account_for(exercise, claim, placed);
      }
    }
  }
  return std::nullopt;
}

// The learner most likely means the step that they have finished, or come nearest to finishing.
Judgement nearest_step(const Exercise& exercise, const Claims& claims) {
  const auto found_of = [&](const Step& step) {
    return std::ranges::count_if(step.placements,
                                 [&](Candidate one) { return claims.placed.contains(one); }) +
           std::ranges::count_if(step.removals,
                                 [&](Candidate one) { return claims.struck.contains(one); });
  };
  const auto missing_of = [&](const Step& step) {
    return static_cast<int>(std::ssize(step.placements) + std::ssize(step.removals) -
                            found_of(step));
  };
  const Step& step = *std::ranges::min_element(exercise.steps, {}, [&](const Step& one) {
    return std::tuple(missing_of(one) > 0, -found_of(one), missing_of(one));
  });
  return {
      .kind = missing_of(step) == 0 ? right : partly, .step = step, .missing = missing_of(step)};
}

}  // namespace

Judgement judge(const Exercise& exercise, const Claims& claims) {
  if (claims.empty()) {
    return {.kind = nothing};
  }
  for (const auto find_fault : {false_claim, stray_claim}) {
    if (std::optional<Judgement> fault = find_fault(exercise, claims)) {
      return std::move(*fault);
    }
  }
  return nearest_step(exercise, claims);
}

}  // namespace ninefold::client
