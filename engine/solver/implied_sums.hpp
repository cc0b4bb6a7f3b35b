#pragma once

#include <vector>

#include "engine/layout.hpp"

namespace ninefold {

/// Cells whose digits add up to `sum`. Unlike those of a cage, the digits need not differ.
struct ImpliedSum {
  int sum = 0;
  CellSet cells;
};

/// The sums that follow from a house's fixed total: for each house, and each run of neighbouring
/// rows or columns, that of the cells left over by the cages inside it and that of the cells by
/// which the other cages stick out. Sums of too many cells to tell anything are left out.
[[nodiscard]] std::vector<ImpliedSum> implied_sums(const Layout& layout);

}  // namespace ninefold
