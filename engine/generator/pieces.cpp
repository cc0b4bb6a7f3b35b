#include "engine/generator/pieces.hpp"

#include <algorithm>

#include "engine/generator/adjacency.hpp"

namespace ninefold {
namespace {

/// Starts from the boxes, and lets neighbouring pieces trade cells.
class Jigsaw {
public:
  explicit Jigsaw(int size)
      : classic_(Layout::classic(size)), adjacency_(size), regions_(classic_.plan().regions) {
    for (const House& box : classic_.houses().last(size)) {
      pieces_.push_back(box.cells);
    }
  }

  /// False if the cells drawn would have broken a piece in two.
  bool trade(Random& random) {
    const int first = random.below(classic_.size());
    const Cell gained = any_of(adjacency_.around(pieces_[first]), random);
    const int second = regions_[gained.index()];
    const CellSet offered = adjacency_.around(pieces_[second] - CellSet{gained}) & pieces_[first];
    if (offered.empty()) {
      return false;
    }
    const Cell lost = any_of(offered, random);
    const CellSet new_first = (pieces_[first] | CellSet{gained}) - CellSet{lost};
    const CellSet new_second = (pieces_[second] | CellSet{lost}) - CellSet{gained};
    if (!adjacency_.connected(new_first) || !adjacency_.connected(new_second)) {
      return false;
    }
    pieces_[first] = new_first;
    pieces_[second] = new_second;
    std::swap(regions_[gained.index()], regions_[lost.index()]);
    return true;
  }

  [[nodiscard]] bool irregular() const {
    return std::ranges::none_of(classic_.houses(), [this](const House& house) {
      return pieces_[regions_[house.cells.front().index()]] == house.cells;
    });
  }

  [[nodiscard]] Layout layout() const {
    return *Layout::make({.size = classic_.size(), .regions = regions_});
  }

private:
  static Cell any_of(const CellSet& cells, Random& random) {
    return *std::ranges::next(cells.begin(), random.below(cells.size()));
  }

  Layout classic_;
  Adjacency adjacency_;
  std::vector<int> regions_;
  std::vector<CellSet> pieces_;
};

}  // namespace

Layout draw_pieces(int size, Random& random) {
  Jigsaw jigsaw(size);
  for (int trades = 0; trades < 4 * size || !jigsaw.irregular();) {
    trades += jigsaw.trade(random) ? 1 : 0;
  }
  return jigsaw.layout();
}

}  // namespace ninefold
