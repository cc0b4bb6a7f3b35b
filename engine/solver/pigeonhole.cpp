#include "engine/solver/pigeonhole.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

namespace ninefold {
namespace {

/// Items that each need a hole of their own, from among those that they allow.
class Matching {
public:
  void allow(int item, int hole) { holes_[item] |= 1U << hole; }

  [[nodiscard]] bool fits(int items) {
    for (int item = 0; item < items; ++item) {
      if (unsigned tried = 0; !seat(item, tried)) {
        return false;
      }
    }
    return true;
  }

private:
  // Takes a free hole, or one whose owner can move on.
  bool seat(int item, unsigned& tried) {
    while (const unsigned untried = holes_[item] & ~tried) {
      const int hole = std::countr_zero(untried);
      tried |= 1U << hole;
      if (!owners_[hole] || seat(*owners_[hole], tried)) {
        owners_[hole] = item;
        return true;
      }
    }
    return false;
  }

  std::array<unsigned, max_size> holes_{};
  std::array<std::optional<int>, max_size> owners_{};
};

bool digits_fit(const House& house, const Domains& domains) {
  Matching matching;
  int items = 0;
  for (const Cell cell : house.cells) {
    for (const Digit digit : domains[cell.index()]) {
      matching.allow(items, digit.index());
    }
    ++items;
  }
  return matching.fits(items);
}

bool places_fit(const Layout& layout, Digit digit, const Domains& domains) {
  Matching rows_to_columns;
  Matching rows_to_regions;
  Matching columns_to_regions;
  for (const Cell cell : layout.cells()) {
    if (domains[cell.index()].contains(digit)) {
      rows_to_columns.allow(layout.row_of(cell), layout.column_of(cell));
      rows_to_regions.allow(layout.row_of(cell), layout.region_of(cell));
      columns_to_regions.allow(layout.column_of(cell), layout.region_of(cell));
    }
  }
  const int size = layout.size();
  return rows_to_columns.fits(size) && rows_to_regions.fits(size) && columns_to_regions.fits(size);
}

}  // namespace

bool has_too_few_places(const Layout& layout, const Domains& domains) {
  return !std::ranges::all_of(layout.houses(),
                              [&](const House& house) { return digits_fit(house, domains); }) ||
         !std::ranges::all_of(layout.digits(),
                              [&](Digit digit) { return places_fit(layout, digit, domains); });
}

}  // namespace ninefold
