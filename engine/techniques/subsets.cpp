// Naked and hidden pairs, triples and quads: n cells of a house and n digits that need each other.

#include <utility>

#include "engine/techniques/finders.hpp"
#include "engine/techniques/incidence.hpp"
#include "engine/techniques/wording.hpp"

namespace ninefold {
namespace {

int subset_size(Technique technique) {
  switch (technique) {
    case Technique::naked_pair:
    case Technique::hidden_pair: return 2;
    case Technique::naked_triple:
    case Technique::hidden_triple: return 3;
    default: return 4;
  }
}

// A subset of more than half the blanks leaves a smaller one of the other kind, with its removals.
bool has_room_for_subset(const Position& position, const House& house, int size) {
  return (position.blanks() & house.cells).size() >= 2 * size;
}

std::string tell_naked_subset(const Step& step, const Layout& layout) {
  return wording::fill(
      "The cells {} can hold only {}. Between them they use those digits up in {}, so {}.",
      {wording::list(step.cells, layout), wording::list(step.digits), wording::list(step.houses),
       wording::outcome(step, layout)});
}

std::string tell_hidden_subset(const Step& step, const Layout& layout) {
  return wording::fill(
      "In {}, the digits {} fit only in {}. That leaves no room there for any other, so {}.",
      {wording::list(step.houses), wording::list(step.digits), wording::list(step.cells, layout),
       wording::outcome(step, layout)});
}

}  // namespace

void find_naked_subsets(const Position& position, Findings& found) {
  const int size = subset_size(found.technique());
  for (const House& house : position.layout().houses()) {
    if (!has_room_for_subset(position, house, size)) {
      continue;
    }
    const Geometry& geometry = position.geometry();
    digits_by_cell(position, house).for_each_set(size, size, [&](unsigned slots, unsigned bits) {
      const CellSet cells = geometry.cells_at(house, slots);
      const DigitSet digits = DigitSet::from_bits(bits);
      if (auto removals = position.candidates_among(house.cells - cells, digits);
          !removals.empty()) {
        found.add({.removals = std::move(removals),
                   .cells = cells,
                   .digits = digits,
                   .houses = {house},
                   .wording = tell_naked_subset});
      }
    });
  }
}

void find_hidden_subsets(const Position& position, Findings& found) {
  const int size = subset_size(found.technique());
  for (const House& house : position.layout().houses()) {
    if (!has_room_for_subset(position, house, size)) {
      continue;
    }
    const Geometry& geometry = position.geometry();
    cells_by_digit(position, house).for_each_set(size, size, [&](unsigned bits, unsigned slots) {
      const CellSet cells = geometry.cells_at(house, slots);
      const DigitSet digits = DigitSet::from_bits(bits);
      if (auto removals = position.candidates_among(cells, position.layout().digits() - digits);
          !removals.empty()) {
        found.add({.removals = std::move(removals),
                   .cells = cells,
                   .digits = digits,
                   .houses = {house},
                   .wording = tell_hidden_subset});
      }
    });
  }
}

}  // namespace ninefold
