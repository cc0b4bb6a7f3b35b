// ALS-XZ. An almost locked set is n cells of a house with n + 1 candidates: take one digit away and
// it holds all the others. Of two sets that cannot both hold x, one holds each other digit z.

#include <algorithm>
#include <array>

#include "engine/techniques/finders.hpp"
#include "engine/techniques/incidence.hpp"
#include "engine/techniques/narrator.hpp"

namespace ninefold {
namespace {

constexpr int most_cells_in_set = 5;

struct AlmostLockedSet {
  CellSet cells;
  DigitSet digits;
  int size = 0;
  /// For each digit, its places that see all of its places in the set.
  std::array<CellSet, max_size> seen_by{};
};

/// A single cell against a set is a wing of up to six cells, which is easier to spot than a chain.
Tenths als_rating(int smaller_size, int larger_size) {
  constexpr std::array<Tenths, most_cells_in_set> wing_surcharges{0, 0, 0, 7, 10};
  constexpr Tenths two_sets_surcharge = 20;
  return rating_of(Technique::als_xz) +
         (smaller_size == 1 ? wing_surcharges[larger_size - 1] : two_sets_surcharge);
}

AlmostLockedSet make_set(const Position& position, const CellSet& cells, DigitSet digits) {
  AlmostLockedSet set{.cells = cells, .digits = digits, .size = digits.size() - 1};
  for (const Digit digit : digits) {
    set.seen_by[digit.index()] = position.places_seeing(digit, cells & position.places(digit));
  }
  return set;
}

/// The smallest come first.
std::vector<AlmostLockedSet> almost_locked_sets(const Position& position) {
  std::vector<AlmostLockedSet> sets;
  for (const Cell cell : position.cells_with(2)) {
    sets.push_back(make_set(position, {cell}, position.candidates(cell)));
  }
  for (int size = 2; size <= most_cells_in_set; ++size) {
    for (const House& house : position.layout().houses()) {
      digits_by_cell(position, house).for_each_set(size, size + 1, [&](unsigned at, unsigned bits) {
        if (const DigitSet digits = DigitSet::from_bits(bits); digits.size() == size + 1) {
          sets.push_back(make_set(position, position.geometry().cells_at(house, at), digits));
        }
      });
    }
  }
  return sets;
}

std::string tell_als_xz(const Step& step, const Narrator& narrator) {
  return narrator.say(
      "The group %1 can hold only %2, and the group %3 only %4: each has one digit to spare. Their "
      "places for %5 all see each other, so one group goes without %5 and needs all its other "
      "digits. One group or the other therefore holds %6, so %7.",
      step.cells, narrator.one_of(step.digit_sets.front()), step.other_cells,
      narrator.one_of(step.digit_sets.back()), step.links.front().from.digit,
      step.removals.front().digit, narrator.outcome(step));
}

void report_als_pair(const Position& position, const AlmostLockedSet& a, const AlmostLockedSet& b,
                     Findings& found) {
  const DigitSet shared = a.digits & b.digits;
  if (!shared.several() || !(a.cells & b.cells).empty()) {
    return;
  }
  for (const Digit x : shared) {
    const CellSet x_in_b = b.cells & position.places(x);
    if (!(x_in_b - a.seen_by[x.index()]).empty()) {
      continue;
    }
    for (const Digit z : shared - DigitSet{x}) {
      if (const CellSet targets = a.seen_by[z.index()] & b.seen_by[z.index()]; !targets.empty()) {
        const Cell x_in_a = (a.cells & position.places(x)).front();
        found.add(als_rating(a.size, b.size), {.removals = position.candidates_among(targets, {z}),
                                               .cells = a.cells,
                                               .digits = a.digits | b.digits,
                                               .other_cells = b.cells,
                                               .links = {{{x_in_a, x}, {x_in_b.front(), x}, false}},
                                               .digit_sets = {a.digits, b.digits},
                                               .wording = tell_als_xz});
      }
    }
  }
}

}  // namespace

void find_als_xz(const Position& position, Findings& found) {
  const std::vector<AlmostLockedSet> sets = almost_locked_sets(position);
  for (auto a = sets.begin(); a != sets.end(); ++a) {
    for (auto b = a + 1; b != sets.end() && found.wants(als_rating(a->size, b->size)); ++b) {
      report_als_pair(position, *a, *b, found);
    }
  }
}

}  // namespace ninefold
