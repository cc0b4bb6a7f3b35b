// What one Killer cage says by itself: its last digit, the sets of digits that make its sum, and
// the ways in which those can be laid out.

#include <algorithm>
#include <array>
#include <optional>

#include "engine/combinations.hpp"
#include "engine/techniques/finders.hpp"
#include "engine/techniques/sums.hpp"
#include "engine/techniques/wording.hpp"

namespace ninefold {
namespace {

/// Calls `visit(digits)` for each set of different digits that makes a cage's open sum and offers
/// every blank one of its candidates.
template <class Visit>
void for_each_combination(const Position& position, const OpenSum& open, const Visit& visit) {
  std::array<DigitSet, max_size> options{};
  DigitSet pool;
  int count = 0;
  for (const Cell cell : open.blanks) {
    options[count++] = position.candidates(cell);
    pool |= position.candidates(cell);
  }
  for (const DigitSet digits : combinations(count, open.sum, position.layout().size())) {
    const auto is_served = [digits](DigitSet own) { return !(own & digits).empty(); };
    if ((digits - pool).empty() &&
        std::ranges::all_of(std::span(options).first(count), is_served)) {
      visit(digits);
    }
  }
}

std::vector<DigitSet> combinations_left(const Position& position, const OpenSum& open) {
  std::vector<DigitSet> left;
  for_each_combination(position, open, [&left](DigitSet digits) { left.push_back(digits); });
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
  return wording::fill("In the cage of {}, {} must make {}{}",
                       {std::to_string(cage.sum), wording::list(step.cells, layout),
                        step.sum == cage.sum ? "" : "the remaining ", std::to_string(step.sum)});
}

std::string tell_combinations(const Step& step, const Layout& layout) {
  constexpr int most_spelt_out = 6;
  if (std::ssize(step.digit_sets) > most_spelt_out) {
    return wording::fill("{}, as one of {} combinations",
                         {tell_open_sum(step, layout), std::to_string(step.digit_sets.size())});
  }
  std::vector<std::string> sums;
  for (const DigitSet digits : step.digit_sets) {
    std::string& sum = sums.emplace_back();
    for (const Digit digit : digits) {
      sum += (sum.empty() ? "" : "+") + wording::symbol(digit);
    }
  }
  return wording::fill("{}, as {}", {tell_open_sum(step, layout), wording::list(sums, "or")});
}

std::string tell_cage_remainder(const Step& step, const Layout& layout) {
  return wording::fill("{}, so {}.", {tell_open_sum(step, layout), wording::outcome(step, layout)});
}

std::string tell_cage_combination(const Step& step, const Layout& layout) {
  return wording::fill("{}. That uses only {}, so {}.",
                       {tell_combinations(step, layout), wording::list(step.digits),
                        wording::outcome(step, layout)});
}

std::string tell_cage_pointing(const Step& step, const Layout& layout) {
  return wording::fill(
      "{}. That always uses {}, which must be in {}, so {}.",
      {tell_combinations(step, layout), wording::list(step.digits),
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
    DigitSet usable;
    for_each_combination(position, open, [&usable](DigitSet digits) { usable |= digits; });
    const DigitSet useless = position.candidates(open.blanks) - usable;
    if (!usable.empty() && !useless.empty()) {
      found.add({.removals = position.candidates_among(open.blanks, useless),
                 .cells = open.blanks,
                 .digits = usable,
                 .digit_sets = combinations_left(position, open),
                 .sum = open.sum,
                 .wording = tell_cage_combination});
    }
  });
}

void find_cage_pointing(const Position& position, Findings& found) {
  for_each_open_cage(position, [&](const OpenSum& open) {
    std::optional<DigitSet> needed;
    for_each_combination(position, open,
                         [&needed](DigitSet digits) { needed = needed.value_or(digits) & digits; });
    for (const Digit digit : needed.value_or(DigitSet{})) {
      const CellSet places = position.places(digit) & open.blanks;
      if (const CellSet targets = position.places_seeing(digit, places); !targets.empty()) {
        found.add({.removals = position.candidates_among(targets, {digit}),
                   .cells = open.blanks,
                   .digits = {digit},
                   .other_cells = places,
                   .digit_sets = combinations_left(position, open),
                   .sum = open.sum,
                   .wording = tell_cage_pointing});
      }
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
