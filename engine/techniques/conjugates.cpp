#include "engine/techniques/conjugates.hpp"

namespace ninefold {

std::vector<Conjugates> conjugates_of(const Position& position, Digit digit) {
  std::vector<Conjugates> pairs;
  if (position.places(digit).empty()) {
    return pairs;
  }
  pairs.reserve(2 * position.layout().houses().size());
  for (const House& house : position.layout().houses()) {
    const CellSet places = position.places(digit) & house.cells;
    auto place = places.begin();
    if (place == CellSet::end()) {
      continue;
    }
    const Cell first = *place;
    if (++place == CellSet::end()) {
      continue;
    }
    const Cell second = *place;
    if (++place == CellSet::end()) {
      pairs.push_back({first, second, &house});
      pairs.push_back({second, first, &house});
    }
  }
  return pairs;
}

}  // namespace ninefold
