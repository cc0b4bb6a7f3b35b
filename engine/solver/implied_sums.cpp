#include "engine/solver/implied_sums.hpp"

namespace ninefold {
namespace {

constexpr int most_scattered_cells = 6;

void add_sums_of_area(const Layout& layout, const CellSet& area, std::vector<ImpliedSum>& sums) {
  const int total = area.size() * (layout.size() + 1) / 2;
  ImpliedSum inside{.sum = total, .cells = area};
  ImpliedSum covered;
  for (const Cage& cage : layout.cages()) {
    if ((cage.cells - area).empty()) {
      inside.sum -= cage.sum;
      inside.cells -= cage.cells;
    }
    if (!(cage.cells & area).empty()) {
      covered.sum += cage.sum;
      covered.cells |= cage.cells;
    }
  }

  const bool one_house = area.size() == layout.size();
  if (inside.cells != area && (one_house || inside.cells.size() <= most_scattered_cells)) {
    sums.push_back(inside);
  }
  const CellSet outside = covered.cells - area;
  if ((area - covered.cells).empty() && !outside.empty() &&
      outside.size() <= most_scattered_cells) {
    sums.push_back({.sum = covered.sum - total, .cells = outside});
  }
}

}  // namespace

std::vector<ImpliedSum> implied_sums(const Layout& layout) {
  std::vector<ImpliedSum> sums;
  if (layout.cages().empty()) {
    return sums;
  }
  const std::span<const House> houses = layout.houses();
  for (int first = 0; first < std::ssize(houses); ++first) {
    CellSet area;
    for (const House& house : houses.subspan(first)) {
      if (house.kind != houses[first].kind || !(area & house.cells).empty()) {
        break;
      }
      area |= house.cells;
      add_sums_of_area(layout, area, sums);
    }
  }
  return sums;
}

}  // namespace ninefold
