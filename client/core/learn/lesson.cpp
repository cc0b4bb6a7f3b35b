#include "client/core/learn/lesson.hpp"

#include <algorithm>
#include <array>
#include <iterator>

namespace ninefold::client {

std::span<const Lesson> all_lessons() {
  static constexpr auto lessons = [] {
    std::array<Lesson, static_cast<std::size_t>(Lesson::leftovers) + 1> all{};
    for (std::size_t i = 0; i < all.size(); ++i) {
      all[i] = static_cast<Lesson>(i);
    }
    return all;
  }();
  return lessons;
}

// With no default, a new technique does not compile until it has a lesson.
Lesson lesson_of(Technique technique) {
  using enum Technique;
  switch (technique) {
    case hidden_single:
    case naked_single: return Lesson::singles;
    case pointing:
    case claiming: return Lesson::locked_candidates;
    case naked_pair:
    case naked_triple:
    case naked_quad: return Lesson::naked_subsets;
    case hidden_pair:
    case hidden_triple:
    case hidden_quad: return Lesson::hidden_subsets;
    case x_wing:
    case swordfish:
    case jellyfish: return Lesson::fish;
    case skyscraper:
    case two_string_kite:
    case empty_rectangle: return Lesson::single_digit_patterns;
    case xy_wing:
    case xyz_wing:
    case w_wing: return Lesson::wings;
    case finned_x_wing:
    case finned_swordfish:
    case finned_jellyfish: return Lesson::finned_fish;
    case unique_rectangle:
    case bug_plus_one: return Lesson::uniqueness;
    case simple_colouring: return Lesson::colouring;
    case als_xz: return Lesson::almost_locked_sets;
    case x_chain:
    case xy_chain:
    case alternating_inference_chain: return Lesson::chains;
    case forcing_chain: return Lesson::forcing_chains;
    case cage_remainder:
    case cage_combination:
    case cage_pointing:
    case cage_permutation: return Lesson::cages;
    case innies_outies:
    case hidden_cage: return Lesson::rule_of_45;
    case law_of_leftovers: return Lesson::leftovers;
  }
  return {};
}

std::vector<Technique> techniques_of(Lesson lesson) {
  std::vector<Technique> techniques;
  std::ranges::copy_if(all_techniques(), std::back_inserter(techniques),
                       [lesson](Technique technique) { return lesson_of(technique) == lesson; });
  return techniques;
}

Variant variant_of(Lesson lesson) {
  if (lesson == Lesson::cages || lesson == Lesson::rule_of_45) {
    return Variant::killer;
  }
  return lesson == Lesson::leftovers ? Variant::jigsaw : Variant::classic;
}

Technique first_technique_for(Variant variant) {
  return variant == Variant::killer ? Technique::cage_remainder : Technique::hidden_single;
}

}  // namespace ninefold::client
