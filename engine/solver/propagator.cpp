#include "engine/solver/propagator.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "engine/combinations.hpp"
#include "engine/solver/implied_sums.hpp"

namespace ninefold {
namespace {

/// What some cells that must differ can hold between them.
struct Census {
  DigitSet anywhere;
  DigitSet repeated;  ///< Possible in more than one cell.
  DigitSet settled;
  bool broken = false;  ///< A cell has no digit left, or two are settled on the same one.
};

inline Census census_of(const Domains& domains, std::span<const Cell> cells) {
  Census census;
  DigitSet clashing;
  for (const Cell cell : cells) {
    const DigitSet digits = domains[cell.index()];
    const DigitSet settled = digits.several() ? DigitSet() : digits;
    clashing |= census.settled & settled;
    census.broken |= digits.empty();
    census.settled |= settled;
    census.repeated |= census.anywhere & digits;
    census.anywhere |= digits;
  }
  census.broken |= !clashing.empty();
  return census;
}

DigitSet possible_in(const Domains& domains, std::span<const Cell> cells) {
  DigitSet digits;
  for (const Cell cell : cells) {
    digits |= domains[cell.index()];
  }
  return digits;
}

// A cell that is the only place for two digits can hold neither: the other would have no place.
DigitSet after_singles(DigitSet open, DigitSet without_other_place) {
  const DigitSet forced = open & without_other_place;
  if (forced.empty()) {
    return open;
  }
  return forced.several() ? DigitSet() : forced;
}

bool all_see_each_other(const Layout& layout, const CellSet& cells) {
  return std::ranges::all_of(
      cells, [&](Cell cell) { return cells - layout.peers(cell) == CellSet{cell}; });
}

}  // namespace

Domains domains_of(const Grid& givens) {
  Domains domains;
  for (int i = 0; i < givens.cell_count(); ++i) {
    const auto digit = givens[Cell(i)];
    domains[i] = digit ? DigitSet{*digit} : DigitSet::up_to(givens.size());
  }
  return domains;
}

Grid grid_of(const Domains& domains, int size) {
  Grid grid(size);
  for (int i = 0; i < grid.cell_count(); ++i) {
    if (!domains[i].empty() && !domains[i].several()) {
      grid.set(Cell(i), domains[i].front());
    }
  }
  return grid;
}

Propagator::CellList::CellList(const CellSet& cells) {
  for (const Cell cell : cells) {
    cells_[size_++] = cell;
  }
}

Propagator::Propagator(const Layout& layout)
    : layout_(layout), digits_(layout.digits()), houses_of_cell_(layout.cell_count()) {
  houses_.reserve(layout.houses().size());
  for (const House& house : layout.houses()) {
    const std::uint64_t bit = std::uint64_t{1} << houses_.size();
    for (const Cell cell : houses_.emplace_back(house.cells).cells()) {
      houses_of_cell_[cell.index()] |= bit;
    }
  }
  sums_.reserve(layout.cages().size());
  for (const Cage& cage : layout.cages()) {
    add_sum(cage.sum, cage.cells, true);
  }
}

void Propagator::add_sum(int total, const CellSet& cells, bool distinct) {
  sums_.push_back({.total = total,
                   .cells = cells,
                   .list = CellList(cells),
                   .distinct = distinct,
                   .combinations = combinations(cells.size(), total, layout_.size())});
}

void Propagator::strengthen() {
  if (std::exchange(strong_, true)) {
    return;
  }
  for (const auto& [total, cells] : implied_sums(layout_)) {
    add_sum(total, cells, all_see_each_other(layout_, cells));
  }
  const std::span<const House> houses = layout_.houses();
  for (std::size_t a = 0; a < houses.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      if (const CellSet shared = houses[a].cells & houses[b].cells; shared.size() > 1) {
        crossings_.push_back({.houses = (std::uint64_t{1} << a) | (std::uint64_t{1} << b),
                              .shared = CellList(shared),
                              .first_only = CellList(houses[a].cells - shared),
                              .second_only = CellList(houses[b].cells - shared)});
      }
    }
  }
}

bool Propagator::settle(Domains& domains) {
  stale_houses_ = (std::uint64_t{1} << houses_.size()) - 1;
  stale_crossings_ = stale_houses_;
  stale_cells_ = layout_.cells();
  return run(domains);
}

bool Propagator::narrow(Domains& domains, Cell cell, DigitSet digits) {
  stale_houses_ = 0;
  stale_crossings_ = 0;
  stale_cells_ = {};
  keep(domains, cell, digits);
  return run(domains);
}

// A cell left with nothing is noticed by its houses, which this marks for another look.
inline void Propagator::keep(Domains& domains, Cell cell, DigitSet digits) {
  DigitSet& domain = domains[cell.index()];
  if (!(domain - digits).empty()) {
    domain &= digits;
    stale_houses_ |= houses_of_cell_[cell.index()];
    stale_cells_.insert(cell);
  }
}

// The cheaper rules run dry before a dearer one gets a turn.
bool Propagator::run(Domains& domains) {
  do {
    if (!apply_houses(domains) || !apply_sums(domains)) {
      return false;
    }
    if (stale_houses_ == 0) {
      apply_crossings(domains);
    }
  } while (stale_houses_ != 0);
  return true;
}

bool Propagator::apply_houses(Domains& domains) {
  while (stale_houses_ != 0) {
    stale_crossings_ |= stale_houses_;
    for (std::uint64_t round = stale_houses_; round != 0; round &= round - 1) {
      const int house = std::countr_zero(round);
      stale_houses_ &= ~(std::uint64_t{1} << house);
      if (!apply_house(domains, houses_[house].cells())) {
        conflict_ = layout_.houses()[house].cells;
        return false;
      }
    }
  }
  return true;
}

bool Propagator::apply_house(Domains& domains, std::span<const Cell> cells) {
  const Census census = census_of(domains, cells);
  if (census.broken || census.anywhere != digits_) {
    return false;
  }
  const DigitSet hidden = digits_ - census.repeated - census.settled;
  if (hidden.empty() && (census.settled & census.repeated).empty()) {
    return true;
  }
  for (const Cell cell : cells) {
    if (const DigitSet digits = domains[cell.index()]; digits.several()) {
      keep(domains, cell, after_singles(digits - census.settled, hidden));
    }
  }
  return true;
}

bool Propagator::apply_sums(Domains& domains) {
  const CellSet changed = std::exchange(stale_cells_, {});
  for (const Sum& sum : sums_) {
    if (!(sum.cells & changed).empty() || sum.cells.empty()) {
      if (!(sum.distinct ? apply_combinations(domains, sum) : apply_bounds(domains, sum))) {
        conflict_ = sum.cells;
        return false;
      }
    }
  }
  return true;
}

bool Propagator::apply_combinations(Domains& domains, const Sum& sum) {
  const std::span<const Cell> cells = sum.list.cells();
  const Census census = census_of(domains, cells);
  const auto fits = [&](DigitSet digits) {
    return (digits - census.anywhere).empty() && (census.settled - digits).empty() &&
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
  if (census.broken || !reachable) {
    return false;
  }
  for (const Cell cell : cells) {
    if (const DigitSet digits = domains[cell.index()]; digits.several()) {
      keep(domains, cell, (digits & allowed) - census.settled);
    }
  }
  if (strong_) {
    lock_in(domains, sum, needed - census.settled);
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

void Propagator::apply_crossings(Domains& domains) {
  const std::uint64_t changed = std::exchange(stale_crossings_, 0);
  for (const Crossing& crossing : crossings_) {
    if ((crossing.houses & changed) == 0) {
      continue;
    }
    const DigitSet first = possible_in(domains, crossing.first_only.cells());
    const DigitSet second = possible_in(domains, crossing.second_only.cells());
    if (first != second) {
      // The rest of one house holds the same digits as the rest of the other.
      for (const CellList* rest : {&crossing.first_only, &crossing.second_only}) {
        for (const Cell cell : rest->cells()) {
          keep(domains, cell, first & second);
        }
      }
    }
  }
}

}  // namespace ninefold
