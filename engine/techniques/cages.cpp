// What one Killer cage says by itself: its last digit, the sets of digits that make its sum, and
// the ways in which those can be laid out.

#include <algorithm>
#include <array>

#include "engine/combinations.hpp"
#include "engine/techniques/finders.hpp"
#include "engine/techniques/sums.hpp"
#include "engine/techniques/wording.hpp"

namespace ninefold {
namespace {

/// Sums up the sets of different digits that make a cage's open sum and give each blank a
/// candidate.
struct Combinations {
  DigitSet in_any;
  DigitSet in_all;
};

Combinations combinations_left(const Position& position, const OpenSum& open) {
  std::array<DigitSet, max_size> options{};
  DigitSet pool;
  int count = 0;
  for (const Cell cell : open.blanks) {
    options[count++] = position.candidates(cell);
    pool |= position.candidates(cell);
  }
  Combinations left{.in_all = pool};
  for (const DigitSet digits : combinations(count, open.sum, position.layout().size())) {
    const auto is_served = [digits](DigitSet own) { return !(own & digits).empty(); };
    if ((digits - pool).empty() &&
        std::ranges::all_of(std::span(options).first(count), is_served)) {
      left.in_any |= digits;
      left.in_all &= digits;
    }
  }
  left.in_all &= left.in_any;
  return left;
}

template <class Visit>
void for_each_open_cage(const Position& position, const Visit& visit) {
  for (const Cage& cage : position.layout().cages()) {
    if (!(cage.cells & position.blanks()).empty()) {
      visit(OpenSum::of(position, cage.cells, cage.sum));
    }
  }
}

std::string tell_open_sum(const Step& step, const Layout& layout) {
  const Cage& cage = *layout.cage_of(step.cells.front());
  return wording::fill("The cage of {} {} {} from {}",
                       {std::to_string(cage.sum), step.sum == cage.sum ? "needs" : "still needs",
                        std::to_string(step.sum), wording::list(step.cells, layout)});
}

std::string tell_cage_remainder(const Step& step, const Layout& layout) {
  return wording::fill("{}, so {}.", {tell_open_sum(step, layout), wording::outcome(step, layout)});
}

std::string tell_cage_combination(const Step& step, const Layout& layout) {
  return wording::fill(
      "{}. The combinations that are left use only {}, so {}.",
      {tell_open_sum(step, layout), wording::list(step.digits), wording::outcome(step, layout)});
}

std::string tell_cage_pointing(const Step& step, const Layout& layout) {
  return wording::fill(
      "{}. Every combination that is left has {}, which must be in {}, so {}.",
      {tell_open_sum(step, layout), wording::list(step.digits),
       wording::list(step.other_cells, layout, "or"), wording::outcome(step, layout)});
}

std::string tell_cage_permutation(const Step& step, const Layout& layout) {
  return wording::fill("{}. Trying each way to make that from their candidates shows that {}.",
                       {tell_open_sum(step, layout), wording::outcome(step, layout)});
}

}  // namespace

void find_cage_remainders(const Position& position, Findings& found) {
  for (const Cage& cage : position.layout().cages()) {
    if (const auto last = remainder_of(position, cage.cells, cage.sum)) {
      found.add({.placements = {*last},
                 .cells = {last->cell},
                 .digits = {last->digit},
                 .sum = last->digit.value(),
                 .wording = tell_cage_remainder});
    }
  }
}

void find_cage_combinations(const Position& position, Findings& found) {
  for_each_open_cage(position, [&](const OpenSum& open) {
    const DigitSet usable = combinations_left(position, open).in_any;
    const DigitSet useless = position.candidates(open.blanks) - usable;
    if (!usable.empty() && !useless.empty()) {
      found.add({.removals = position.candidates_among(open.blanks, useless),
                 .cells = open.blanks,
                 .digits = usable,
                 .sum = open.sum,
                 .wording = tell_cage_combination});
    }
  });
}

void find_cage_pointing(const Position& position, Findings& found) {
  for_each_open_cage(position, [&](const OpenSum& open) {
    for (const Digit digit : combinations_left(position, open).in_all) {
      const CellSet places = position.places(digit) & open.blanks;
      found.add({.removals = position.candidates_seeing(digit, places),
                 .cells = open.blanks,
                 .digits = {digit},
                 .other_cells = places,
                 .sum = open.sum,
                 .wording = tell_cage_pointing});
    }
  });
}

void find_cage_permutations(const Position& position, Findings& found) {
  for_each_open_cage(position, [&](const OpenSum& open) {
    if (open.blanks.size() <= most_blanks_in_sum) {
      found.add({.removals = misfits_of(position, open),
                 .cells = open.blanks,
                 .digits = position.candidates(open.blanks),
                 .sum = open.sum,
                 .wording = tell_cage_permutation});
    }
  });
}

}  // namespace ninefold
