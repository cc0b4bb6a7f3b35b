#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/grid.hpp"
#include "engine/layout.hpp"

namespace ninefold {

/// The digits that each cell may still hold. A cell with one digit is settled.
using Domains = std::array<DigitSet, max_cells>;

/// Each given alone in its cell, and every digit in the blanks.
[[nodiscard]] Domains domains_of(const Grid& givens);
/// The digits of the settled cells.
[[nodiscard]] Grid grid_of(const Domains& domains, int size);

/// Removes the digits that a layout's rules exclude, until no rule excludes another.
///
/// At first the rules are naked and hidden singles and each cage's combinations. Where they end
/// does not depend on the order in which they are applied, so generation may rely on it; a change
/// to these rules changes puzzles. Rules that only speed a search up belong in `strengthen`.
class Propagator {
public:
  explicit Propagator(const Layout& layout);

  /// Adds locked candidates and the sums that houses and cages imply.
  void strengthen();

  /// Applies every rule. False if that shows that there is no solution.
  [[nodiscard]] bool settle(Domains& domains);
  /// Keeps only `digits` in one cell of domains that were settled, and settles them again.
  [[nodiscard]] bool narrow(Domains& domains, Cell cell, DigitSet digits);

  /// The cells of the rule that last found a contradiction.
  [[nodiscard]] const CellSet& conflict() const { return conflict_; }

private:
  /// At most a house's worth of cells, quicker to walk than a CellSet.
  class CellList {
  public:
    explicit CellList(const CellSet& cells);
    [[nodiscard]] std::span<const Cell> cells() const { return {cells_.data(), size_}; }

  private:
    std::array<Cell, max_size> cells_;
    std::size_t size_ = 0;
  };

  struct Sum {
    int total = 0;
    CellSet cells;
    CellList list;
    bool distinct = true;
    std::span<const DigitSet> combinations;
  };

  /// Two houses that share several cells.
  struct Crossing {
    std::uint64_t houses = 0;
    CellList shared;
    CellList first_only;
    CellList second_only;
  };

  void add_sum(int total, const CellSet& cells, bool distinct);
  [[nodiscard]] bool run(Domains& domains);
  [[nodiscard]] bool apply_houses(Domains& domains);
  [[nodiscard]] bool apply_house(Domains& domains, std::span<const Cell> cells);
  [[nodiscard]] bool apply_sums(Domains& domains);
  [[nodiscard]] bool apply_combinations(Domains& domains, const Sum& sum);
  [[nodiscard]] bool apply_bounds(Domains& domains, const Sum& sum);
  void lock_in(Domains& domains, const Sum& sum, DigitSet needed);
  void apply_crossings(Domains& domains);
  void keep(Domains& domains, Cell cell, DigitSet digits);

  Layout layout_;
  DigitSet digits_;
  std::vector<CellList> houses_;
  std::vector<std::uint64_t> houses_of_cell_;  ///< A bit for each house.
  std::vector<Sum> sums_;
  std::vector<Crossing> crossings_;
  bool strong_ = false;

  // What has changed since each kind of rule last looked.
  std::uint64_t stale_houses_ = 0;
  std::uint64_t stale_crossings_ = 0;
  CellSet stale_cells_;

  CellSet conflict_;
};

}  // namespace ninefold
