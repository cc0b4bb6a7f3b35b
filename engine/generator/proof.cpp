#include "engine/generator/proof.hpp"

#include <algorithm>

namespace ninefold {

bool follows_simply(Propagator& propagator, const Grid& givens, const CellSet& loosened) {
  Domains domains = domains_of(givens);
  return propagator.settle(domains) &&
         std::ranges::none_of(loosened, [&](Cell cell) { return domains[cell.index()].several(); });
}

Result<bool> stays_unique(Search& search, const Grid& givens, const Grid& solution,
                          const CellSet& loosened) {
  Domains domains = domains_of(givens);
  for (const Cell cell : loosened) {
    const DigitSet digit{*solution[cell]};
    domains[cell.index()] -= digit;
    const auto others = search.count(domains, 1);
    if (!others) {
      return others.error();
    }
    if (*others > 0) {
      return false;
    }
    domains[cell.index()] = digit;
  }
  return true;
}

}  // namespace ninefold
