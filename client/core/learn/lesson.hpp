#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/techniques/technique.hpp"

namespace ninefold::client {

/// A family of techniques that share one idea, in the order in which they are best learnt.
enum class Lesson : std::uint8_t {
  singles,
  locked_candidates,
  naked_subsets,
  hidden_subsets,
  fish,
  single_digit_patterns,
  wings,
  finned_fish,
  uniqueness,
  colouring,
  almost_locked_sets,
  chains,
  forcing_chains,
  cages,
  rule_of_45,
  leftovers,
};

[[nodiscard]] std::span<const Lesson> all_lessons();

[[nodiscard]] Lesson lesson_of(Technique technique);
/// The easiest first.
[[nodiscard]] std::vector<Technique> techniques_of(Lesson lesson);
/// The kind of puzzle on which the lesson is taught.
[[nodiscard]] Variant variant_of(Lesson lesson);
/// What to learn first once the variant's rules are known.
[[nodiscard]] Technique first_technique_for(Variant variant);

}  // namespace ninefold::client
