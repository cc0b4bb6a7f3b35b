#include "engine/generator/specification.hpp"

#include <algorithm>
#include <string>

#include "engine/generator/targets.hpp"
#include "engine/techniques/wording.hpp"

namespace ninefold {
namespace {

using Objection = std::optional<std::string>;

template <class Named>
std::string word_for(Named value) {
  return std::string(name(value));
}

// "9×9" or "6×6 jigsaw".
std::string shape_of(const Specification& specification) {
  const std::string side = std::to_string(specification.size);
  const bool classic = specification.variant == Variant::classic;
  return side + "×" + side + (classic ? "" : " " + word_for(specification.variant));
}

// A subset or a fish of more than half a house leaves a smaller one with the same removals. At
// exactly half, a hidden subset leaves a naked one, which comes first.
int smallest_size_for(Technique technique) {
  switch (technique) {
    case Technique::hidden_pair: return 5;
    case Technique::naked_triple:
    case Technique::swordfish:
    case Technique::finned_swordfish: return 6;
    case Technique::hidden_triple: return 7;
    case Technique::naked_quad:
    case Technique::jellyfish:
    case Technique::finned_jellyfish: return 8;
    case Technique::hidden_quad: return 9;
    default: return all_sizes.front();
  }
}

Objection technique_objection(const Specification& specification) {
  const auto technique = specification.technique;
  if (!technique) {
    return std::nullopt;
  }
  if (!applies_to(*technique, specification.variant)) {
    return wording::fill("{} does not apply to {} puzzles",
                         {word_for(*technique), word_for(specification.variant)});
  }
  if (specification.size < smallest_size_for(*technique)) {
    return wording::fill(
        "no {} puzzle needs {}; on so small a grid an easier technique does its work",
        {shape_of(specification), word_for(*technique)});
  }
  // Beside a harder technique there is often a way round an easier one.
  if (specification.implied_level() != level_of(*technique)) {
    return wording::fill(
        "a puzzle whose hardest technique is {} is {}, never {}",
        {word_for(*technique), word_for(level_of(*technique)), word_for(*specification.level)});
  }
  return std::nullopt;
}

Objection level_objection(const Specification& specification) {
  const auto level = specification.implied_level();
  const Level hardest = hardest_level(specification.size, specification.variant);
  if (level > hardest) {
    return wording::fill("{} puzzles do not reach the level {}; the hardest is {}",
                         {shape_of(specification), word_for(*level), word_for(hardest)});
  }
  if (level == Level::easy && specification.minimal) {
    return "an easy puzzle has givens to spare, so it cannot be minimal";
  }
  return std::nullopt;
}

// For classic grids these are the results of exhaustive searches. Otherwise, two digits that are
// both missing from the givens could change places, unless sums tell them apart.
int fewest_possible_clues(int size, Variant variant) {
  if (variant == Variant::killer) {
    return 0;
  }
  if (variant != Variant::classic || size == 16) {
    return size - 1;
  }
  return size == 9 ? 17 : 2 * size - 4;
}

Objection clue_count_objection(const Specification& specification) {
  if (!specification.clues) {
    return std::nullopt;
  }
  const int clues = *specification.clues;
  const int cells = specification.size * specification.size;
  const int fewest = fewest_possible_clues(specification.size, specification.variant);
  if (clues < fewest) {
    return wording::fill("no {} puzzle with one solution has fewer than {} clues",
                         {shape_of(specification), std::to_string(fewest)});
  }
  if (clues > cells) {
    return wording::fill("a {} puzzle has only {} cells",
                         {shape_of(specification), std::to_string(cells)});
  }
  if (specification.minimal && clues > cells / 2) {
    return wording::fill("no minimal {} puzzle is known with more than half its cells given",
                         {shape_of(specification)});
  }
  const std::vector<CellSet> sets = orbits(specification.symmetry, specification.size);
  const int largest = std::ranges::max(sets, {}, &CellSet::size).size();
  if (clues % largest > std::ranges::count(sets, 1, &CellSet::size)) {
    return wording::fill(
        "{} symmetry places givens {} at a time, which cannot make {}",
        {word_for(specification.symmetry), std::to_string(largest), std::to_string(clues)});
  }
  return std::nullopt;
}

Objection clues_at_level_objection(const Specification& specification) {
  const auto level = specification.implied_level();
  if (!specification.clues || !level) {
    return std::nullopt;
  }
  if (specification.variant == Variant::killer && level >= Level::hard && specification.clues > 0) {
    return wording::fill("{} killer puzzles have no givens", {word_for(*level)});
  }
  const int fewest = fewest_easy_clues(specification.size, specification.variant);
  if (level == Level::easy && specification.clues < fewest) {
    return wording::fill("an easy {} puzzle has at least {} clues",
                         {shape_of(specification), std::to_string(fewest)});
  }
  return std::nullopt;
}

}  // namespace

std::optional<Level> Specification::implied_level() const {
  return !level && technique ? level_of(*technique) : level;
}

bool Specification::needs_only_singles() const {
  return implied_level().value_or(Level::hard) < Level::hard;
}

Result<> check(const Specification& specification) {
  if (std::ranges::count(all_sizes, specification.size) == 0) {
    return Layout::make({.size = specification.size}).error();
  }
  for (const auto object :
       {technique_objection, level_objection, clue_count_objection, clues_at_level_objection}) {
    if (auto objection = object(specification)) {
      return Error{Error::Code::unsupported, std::move(*objection)};
    }
  }
  return {};
}

}  // namespace ninefold
