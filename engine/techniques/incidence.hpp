#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/techniques/position.hpp"

namespace ninefold {

/// Up to sixteen items, each of which must take one of its options, no two the same: cells and
/// their digits, digits and their cells, or rows and a digit's columns. Subsets and fish are the
/// same search through it. Sets of items and of options are bit masks.
class Incidence {
public:
  void allow(int item, unsigned options) { options_[item] |= static_cast<std::uint16_t>(options); }
  [[nodiscard]] unsigned options(int item) const { return options_[item]; }

  /// Calls `visit(items, options)` for each set of `count` items, every one with a choice left,
  /// that have at most `most_options` options between them.
  template <class Visit>
  void for_each_set(int count, int most_options, const Visit& visit) const {
    unsigned eligible = 0;
    for (int item = 0; item < max_size; ++item) {
      const unsigned own = options_[item];
      if ((own & (own - 1)) != 0 && at_most(own, most_options)) {
        eligible |= 1U << item;
      }
    }
    extend({}, eligible, count, most_options, visit);
  }

private:
  struct Chosen {
    unsigned items = 0;
    unsigned options = 0;
  };

  // Quicker than counting, on processors that are not known to have an instruction for that.
  static bool at_most(unsigned bits, int count) {
    for (int i = 0; i < count; ++i) {
      bits &= bits - 1;
    }
    return bits == 0;
  }

  template <class Visit>
  void extend(Chosen chosen, unsigned rest, int missing, int most_options,
              const Visit& visit) const {
    if (missing == 0) {
      visit(chosen.items, chosen.options);
      return;
    }
    for (; !at_most(rest, missing - 1); rest &= rest - 1) {
      const int item = std::countr_zero(rest);
      const Chosen next{chosen.items | 1U << item, chosen.options | options_[item]};
      if (at_most(next.options, most_options)) {
        extend(next, rest & (rest - 1), missing - 1, most_options, visit);
      }
    }
  }

  std::array<std::uint16_t, max_size> options_{};
};

/// The candidates of a house, with its cells numbered as Geometry::cells_of lists them.
[[nodiscard]] Incidence digits_by_cell(const Position& position, const House& house);
[[nodiscard]] Incidence cells_by_digit(const Position& position, const House& house);

/// Calls `visit(index)` for each bit of `mask`, from the lowest.
template <class Visit>
void for_each_bit(unsigned mask, const Visit& visit) {
  for (; mask != 0; mask &= mask - 1) {
    visit(std::countr_zero(mask));
  }
}

}  // namespace ninefold
