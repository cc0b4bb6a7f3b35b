#include "engine/generator/specification.hpp"

#include <algorithm>
#include <string>

#include "engine/generator/targets.hpp"
#include "engine/phrase.hpp"

namespace ninefold {
namespace {

using Objection = std::optional<std::string>;

// "9×9" or "6×6 jigsaw".
std::string shape_of(const Specification& specification) {
  const int side = specification.size;
  return specification.variant == Variant::classic
             ? phrase("%1×%2", side, side)
             : phrase("%1×%2 %3", side, side, name(specification.variant));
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
    return phrase("%1 does not apply to %2 puzzles", name(*technique), name(specification.variant));
  }
  if (specification.size < smallest_size_for(*technique)) {
    return phrase("no %1 puzzle needs %2; on so small a grid an easier technique does its work",
                  shape_of(specification), name(*technique));
  }
  // Beside a harder technique there is often a way round an easier one.
  if (specification.implied_level() != level_of(*technique)) {
    return phrase("a puzzle whose hardest technique is %1 is %2, never %3", name(*technique),
                  name(level_of(*technique)), name(*specification.level));
  }
  return std::nullopt;
}

Objection level_objection(const Specification& specification) {
  const auto level = specification.implied_level();
  const Level hardest = hardest_level(specification.size, specification.variant);
  if (level > hardest) {
    return phrase("%1 puzzles do not reach the level %2; the hardest is %3",
                  shape_of(specification), name(*level), name(hardest));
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
    return phrase("no %1 puzzle with one solution has fewer than %2 clues", shape_of(specification),
                  fewest);
  }
  if (clues > cells) {
    return phrase("a %1 puzzle has only %2 cells", shape_of(specification), cells);
  }
  if (specification.minimal && clues > cells / 2) {
    return phrase("no minimal %1 puzzle is known with more than half its cells given",
                  shape_of(specification));
  }
  const std::vector<CellSet> sets = orbits(specification.symmetry, specification.size);
  const int largest = std::ranges::max(sets, {}, &CellSet::size).size();
  if (clues % largest > std::ranges::count(sets, 1, &CellSet::size)) {
    return phrase("%1 symmetry places givens %2 at a time, which cannot make %3",
                  name(specification.symmetry), largest, clues);
  }
  return std::nullopt;
}

Objection clues_at_level_objection(const Specification& specification) {
  const auto level = specification.implied_level();
  if (!specification.clues || !level) {
    return std::nullopt;
  }
  if (specification.variant == Variant::killer && level >= Level::hard && specification.clues > 0) {
    return phrase("%1 killer puzzles have no givens", name(*level));
  }
  const int fewest = fewest_easy_clues(specification.size, specification.variant);
  if (level == Level::easy && specification.clues < fewest) {
    return phrase("an easy %1 puzzle has at least %2 clues", shape_of(specification), fewest);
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
