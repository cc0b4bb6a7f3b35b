#include "engine/generator/draft.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "engine/generator/proof.hpp"

namespace ninefold {

Draft::Draft(const Layout& layout, const Grid& solution, Symmetry symmetry, Random& random)
    : puzzle_{layout, solution},
      solution_(solution),
      givens_(layout.cells()),
      groups_(orbits(symmetry, layout.size())),
      propagator_(layout) {
  for (const Cell cell : givens_) {
    places_[solution[cell]->index()].insert(cell);
  }
  random.shuffle(groups_);
}

Draft::Groups Draft::given_groups() const {
  Groups given;
  given.reserve(groups_.size());
  std::ranges::copy_if(groups_, std::back_inserter(given),
                       [this](const CellSet& group) { return (group - givens_).empty(); });
  return given;
}

void Draft::take(const CellSet& cells) {
  givens_ -= cells;
  for (const Cell cell : cells) {
    puzzle_.givens.set(cell, std::nullopt);
  }
}

void Draft::give(const CellSet& cells) {
  givens_ |= cells;
  for (const Cell cell : cells) {
    puzzle_.givens.set(cell, solution_[cell]);
  }
}

void Draft::set_givens(const CellSet& cells) {
  take(givens_ - cells);
  give(cells - givens_);
}

// Most removals leave a single in the cell itself, which one look around confirms.
bool Draft::implies(const CellSet& cells) {
  const auto single = [this](Cell cell) { return is_naked_single(cell) || is_hidden_single(cell); };
  return std::ranges::all_of(cells, single) || follows_simply(propagator_, puzzle_.givens, cells);
}

bool Draft::allows_swap_at(const CellSet& cells) const {
  // A swap would change the sums.
  if (!puzzle_.layout.cages().empty()) {
    return false;
  }
  return std::ranges::any_of(cells, [this](Cell cell) {
    return std::ranges::any_of(puzzle_.layout.digits() - DigitSet{*solution_[cell]},
                               [&](Digit other) { return allows_swap(cell, other); });
  });
}

bool Draft::take_if_implied(const CellSet& cells) {
  take(cells);
  const bool implied = !allows_swap_at(cells) && implies(cells);
  if (!implied) {
    give(cells);
  }
  return implied;
}

bool Draft::is_naked_single(Cell cell) const {
  const CellSet seen = puzzle_.layout.peers(cell) & givens_;
  const auto unseen = [&](Digit digit) { return (places_[digit.index()] & seen).empty(); };
  return std::ranges::none_of(puzzle_.layout.digits() - DigitSet{*solution_[cell]}, unseen);
}

bool Draft::is_hidden_single(Cell cell) const {
  const Layout& layout = puzzle_.layout;
  CellSet closed = givens_ | CellSet{cell};
  for (const Cell same : places_[solution_[cell]->index()] & givens_) {
    closed |= layout.peers(same);
  }
  const std::array houses{layout.row_of(cell), layout.size() + layout.column_of(cell),
                          2 * layout.size() + layout.region_of(cell)};
  return std::ranges::any_of(
      houses, [&](int house) { return (layout.houses()[house].cells - closed).empty(); });
}

// Each cell that changes forces its peers with the other digit to change too.
bool Draft::allows_swap(Cell cell, Digit other) const {
  CellSet unchanged = (places_[solution_[cell]->index()] | places_[other.index()]) - CellSet{cell};
  for (CellSet changing{cell}; !changing.empty();) {
    const Cell next = changing.front();
    const CellSet forced = puzzle_.layout.peers(next) & unchanged;
    if (!(forced & givens_).empty()) {
      return false;
    }
    unchanged -= forced;
    changing = (changing | forced) - CellSet{next};
  }
  return true;
}

void Draft::shake(Random& random) {
  random.shuffle(groups_);
  Groups reordered = given_groups();
  const std::size_t given = reordered.size();
  std::ranges::copy_if(groups_, std::back_inserter(reordered),
                       [this](const CellSet& group) { return !(group - givens_).empty(); });
  groups_ = std::move(reordered);
  for (std::size_t i = given; i < std::min(given + 2, groups_.size()); ++i) {
    give(groups_[i]);
  }
}

void Draft::regroup_for(int target) {
  const int size = std::ranges::max(groups_, {}, &CellSet::size).size();
  Groups equal;
  CellSet joined;
  for (const CellSet& group : groups_) {
    if (group.size() == size) {
      equal.push_back(group);
    } else if ((clues() - target) % size != 0) {
      take(group);
    } else {
      joined |= group;
    }
    if (joined.size() == size) {
      equal.push_back(std::exchange(joined, {}));
    }
  }
  groups_ = std::move(equal);
}

}  // namespace ninefold
