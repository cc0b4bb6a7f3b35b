#pragma once

#include <array>
#include <vector>

#include "engine/generator/symmetry.hpp"
#include "engine/puzzle.hpp"
#include "engine/random.hpp"
#include "engine/solver/propagator.hpp"

namespace ninefold {

/// A puzzle on its way from a full grid to its givens. They come and go in groups, which keep the
/// symmetry, in a random order.
class Draft {
public:
  using Groups = std::vector<CellSet>;

  Draft(const Layout& layout, const Grid& solution, Symmetry symmetry, Random& random);

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] const Grid& solution() const { return solution_; }
  [[nodiscard]] const CellSet& givens() const { return givens_; }
  [[nodiscard]] int clues() const { return givens_.size(); }
  [[nodiscard]] Groups given_groups() const;

  void take(const CellSet& cells);
  void give(const CellSet& cells);
  void set_givens(const CellSet& cells);

  /// Whether singles and cage combinations lead from the givens to these blank cells.
  [[nodiscard]] bool implies(const CellSet& cells);
  /// Whether, with these cells blank, two digits could change places in the solution without
  /// touching a given. That is the commonest way to a second solution, and needs no search.
  [[nodiscard]] bool allows_swap_at(const CellSet& cells) const;
  /// Takes the cells only if the other givens imply them.
  bool take_if_implied(const CellSet& cells);

  /// Gives two random groups back, and puts them last in a new order. Taking groups again then
  /// leads to a puzzle near this one.
  void shake(Random& random);

  /// For a full grid. Makes all groups equally large, so that no order of taking them steps over
  /// `target` givens. Cells on the symmetry's axis are groups of one: the odd ones go at once, and
  /// the others join up.
  void regroup_for(int target);

private:
  [[nodiscard]] bool is_naked_single(Cell cell) const;
  [[nodiscard]] bool is_hidden_single(Cell cell) const;
  [[nodiscard]] bool allows_swap(Cell cell, Digit other) const;

  Puzzle puzzle_;
  Grid solution_;
  std::array<CellSet, max_size> places_;  ///< Of each digit in the solution.
  CellSet givens_;
  Groups groups_;
  Propagator propagator_;
};

}  // namespace ninefold
