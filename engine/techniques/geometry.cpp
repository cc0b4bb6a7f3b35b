#include "engine/techniques/geometry.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <tuple>
#include <utility>

namespace ninefold {
namespace {

/// Whole houses that do not overlap.
struct Area {
  HouseMask houses = 0;
  CellSet cells;

  [[nodiscard]] int house_count() const { return count_bits(houses); }
};

Area with_house(Area area, const Layout& layout, int house) {
  return {area.houses | HouseMask{1} << house, area.cells | layout.houses()[house].cells};
}

/// Every run of adjacent rows or of adjacent columns, short of the whole grid.
std::vector<Area> runs_of_lines(const Layout& layout) {
  const int size = layout.size();
  std::vector<Area> runs;
  for (int first = 0; first < 2 * size; ++first) {
    const int end = first < size ? size : 2 * size;
    Area run;
    for (int line = first; line < std::min(end, first + size - 1); ++line) {
      run = with_house(run, layout, line);
      runs.push_back(run);
    }
  }
  return runs;
}

/// Each region, and each two that a cage joins.
std::vector<Area> clusters_of_regions(const Layout& layout) {
  const int first_region = 2 * layout.size();
  std::vector<Area> clusters;
  for (int a = first_region; a < first_region + layout.size(); ++a) {
    const Area alone = with_house({}, layout, a);
    clusters.push_back(alone);
    CellSet reach;
    for (const Cage& cage : layout.cages()) {
      reach |= (cage.cells & alone.cells).empty() ? CellSet{} : cage.cells;
    }
    for (int b = first_region; b < a; ++b) {
      if (!(reach & layout.houses()[b].cells).empty()) {
        clusters.push_back(with_house(alone, layout, b));
      }
    }
  }
  return clusters;
}

void add_sum_groups(const Layout& layout, const Area& area, std::vector<SumGroup>& groups) {
  const int total = area.house_count() * house_total(layout);
  SumGroup innies{.cells = area.cells, .sum = total, .houses = area.houses};
  SumGroup outies{.sum = -total, .houses = area.houses, .outies = true};
  CellSet uncaged = area.cells;
  for (const Cage& cage : layout.cages()) {
    if ((cage.cells & area.cells).empty()) {
      continue;
    }
    const CellSet outside = cage.cells - area.cells;
    uncaged -= cage.cells;
    outies.cells |= outside;
    outies.sum += cage.sum;
    if (outside.empty()) {
      innies.cells -= cage.cells;
      innies.sum -= cage.sum;
    }
  }
  // Nobody adds up more cells than a house has.
  const auto is_handy = [&layout](const SumGroup& group) {
    return !group.cells.empty() && group.cells.size() < layout.size();
  };
  if (is_handy(innies)) {
    groups.push_back(innies);
  }
  if (uncaged.empty() && is_handy(outies)) {
    groups.push_back(outies);
  }
}

std::vector<SumGroup> sum_groups_of(const Layout& layout) {
  std::vector<Area> areas = clusters_of_regions(layout);
  std::ranges::copy(runs_of_lines(layout), std::back_inserter(areas));
  std::vector<SumGroup> groups;
  for (const Area& area : areas) {
    add_sum_groups(layout, area, groups);
  }
  std::ranges::sort(groups, {}, [](const SumGroup& group) {
    return std::tuple(count_bits(group.houses), group.houses, group.outies);
  });
  return groups;
}

/// The pieces with at least `fewest` cells in the run.
Area pieces_within(const Layout& layout, const Area& run, int fewest) {
  Area pieces;
  for (int piece = 2 * layout.size(); piece < 3 * layout.size(); ++piece) {
    if ((layout.houses()[piece].cells & run.cells).size() >= fewest) {
      pieces = with_house(pieces, layout, piece);
    }
  }
  return pieces;
}

std::vector<Leftovers> leftovers_of(const Layout& layout) {
  std::vector<Leftovers> all;
  for (const Area& run : runs_of_lines(layout)) {
    // The best match is the pieces with the most cells in the run, unless a tie blurs the choice.
    int fewest = layout.size();
    Area pieces = pieces_within(layout, run, fewest);
    while (pieces.house_count() < run.house_count()) {
      pieces = pieces_within(layout, run, --fewest);
    }
    const CellSet left_over = run.cells - pieces.cells;
    if (pieces.house_count() == run.house_count() && !left_over.empty() &&
        left_over.size() < layout.size()) {
      all.push_back({run.houses, pieces.houses, left_over, pieces.cells - run.cells});
    }
  }
  return all;
}

}  // namespace

Geometry::Geometry(Layout layout) : layout_(std::move(layout)) {
  house_cells_.reserve(layout_.houses().size() * layout_.size());
  for (const House& house : layout_.houses()) {
    for (const Cell cell : house.cells) {
      house_cells_.push_back(cell);
    }
  }
  if (!layout_.cages().empty()) {
    sum_groups_ = sum_groups_of(layout_);
  }
  if (!layout_.has_boxes()) {
    leftovers_ = leftovers_of(layout_);
  }
}

std::vector<House> Geometry::houses_in(HouseMask mask) const {
  std::vector<House> houses;
  for (; mask != 0; mask &= mask - 1) {
    houses.push_back(layout_.houses()[std::countr_zero(mask)]);
  }
  return houses;
}

CellSet Geometry::cells_at(const House& house, unsigned slots) const {
  CellSet cells;
  for (; slots != 0; slots &= slots - 1) {
    cells.insert(cells_of(house)[std::countr_zero(slots)]);
  }
  return cells;
}

}  // namespace ninefold
