#include <algorithm>
#include <utility>

#include "engine/combinations.hpp"
#include "engine/solver/propagator.hpp"

namespace ninefold {
namespace {

bool all_see_each_other(const Layout& layout, const CellSet& cells) {
  return std::ranges::all_of(
      cells, [&](Cell cell) { return cells - layout.peers(cell) == CellSet{cell}; });
}

}  // namespace

void Propagator::add_sum(int total, const CellSet& cells) {
  sums_.push_back({.total = total,
                   .cells = cells,
                   .list = CellList(cells),
                   .distinct = all_see_each_other(layout_, cells),
                   .combinations = combinations(cells.size(), total, layout_.size())});
}

bool Propagator::apply_sums(Domains& domains) {
  CellSet changed;
  for (int i = 0; i < std::ssize(houses_of_cell_); ++i) {
    if (std::exchange(summed_[i], domains[i]) != domains[i]) {
      changed.insert(Cell(i));
    }
  }
  for (const Sum& sum : sums_) {
    // A sum of no cells is left when the cages inside a house must make its total themselves.
    const bool stale = !(sum.cells & changed).empty() || sum.cells.empty();
    if (stale && !(sum.distinct ? apply_combinations(domains, sum) : apply_bounds(domains, sum))) {
      conflict_ = sum.cells;
      return false;
    }
  }
  return true;
}

bool Propagator::apply_combinations(Domains& domains, const Sum& sum) {
  const std::span<const Cell> cells = sum.list.cells();
  DigitSet anywhere;
  DigitSet settled;
  DigitSet clashing;
  for (const Cell cell : cells) {
    const DigitSet digit = domains[cell.index()].if_single();
    anywhere |= domains[cell.index()];
    clashing |= settled & digit;
    settled |= digit;
  }
  const auto fits = [&](DigitSet digits) {
    return (digits - anywhere).empty() && (settled - digits).empty() &&
           std::ranges::none_of(
               cells, [&](Cell cell) { return (domains[cell.index()] & digits).empty(); });
  };

  bool reachable = false;
  DigitSet allowed;
  DigitSet needed = digits_;
  for (const DigitSet digits : sum.combinations) {
    if (fits(digits)) {
      reachable = true;
      allowed |= digits;
      needed &= digits;
    }
  }
  if (!clashing.empty() || !reachable) {
    return false;
  }
  for (const Cell cell : cells) {
    if (const DigitSet digits = domains[cell.index()]; digits.several()) {
      keep(domains, cell, (digits & allowed) - settled);
    }
  }
  if (strong_) {
    lock_in(domains, sum, needed - settled);
  }
  return true;
}

// A digit that the sum cannot do without is in none of the cells that see all its places.
void Propagator::lock_in(Domains& domains, const Sum& sum, DigitSet needed) {
  for (const Digit digit : needed) {
    CellSet watchers = layout_.cells();
    for (const Cell cell : sum.list.cells()) {
      if (domains[cell.index()].contains(digit)) {
        watchers &= layout_.peers(cell);
      }
    }
    for (const Cell cell : watchers) {
      keep(domains, cell, digits_ - DigitSet{digit});
    }
  }
}

bool Propagator::apply_bounds(Domains& domains, const Sum& sum) {
  int room_above = sum.total;
  int room_below = -sum.total;
  for (const Cell cell : sum.list.cells()) {
    const DigitSet digits = domains[cell.index()];
    if (digits.empty()) {
      return false;
    }
    room_above -= digits.front().value();
    room_below += digits.back().value();
  }
  if (room_above < 0 || room_below < 0) {
    return false;
  }
  for (const Cell cell : sum.list.cells()) {
    const DigitSet digits = domains[cell.index()];
    const int highest = std::min(digits.front().value() + room_above, max_size);
    const int lowest = std::max(digits.back().value() - room_below, 1);
    keep(domains, cell, DigitSet::up_to(highest) - DigitSet::up_to(lowest - 1));
  }
  return true;
}

}  // namespace ninefold
