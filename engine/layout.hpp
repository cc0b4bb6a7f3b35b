#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "engine/cell.hpp"
#include "engine/kind.hpp"
#include "engine/result.hpp"

namespace ninefold {

/// Cells that hold every digit exactly once.
struct House {
  /// A `box` of a jigsaw is called a `piece`.
  enum class Kind : std::uint8_t { row, column, box, piece, diagonal };

  Kind kind = Kind::row;
  int number = 0;  ///< Among the houses of its kind, from 0.
  CellSet cells;

  /// Such as "row 4" or "the rising diagonal".
  [[nodiscard]] std::string name() const;
};

/// Cells whose digits differ and add up to `sum`.
struct Cage {
  int sum = 0;
  CellSet cells;

  friend bool operator==(const Cage&, const Cage&) = default;
};

/// The data from which a Layout is made.
struct LayoutPlan {
  int size = 9;
  std::vector<int> regions;  ///< Each cell's box or piece, from 0. Empty for the usual boxes.
  bool diagonals = false;
  std::vector<Cage> cages;

  friend bool operator==(const LayoutPlan&, const LayoutPlan&) = default;
};

/// The rules of a grid: its houses and cages. Immutable, cheap to copy, and safe to share between
/// threads.
class Layout {
public:
  /// Rows, columns and the usual boxes. `size` is one of `all_sizes`.
  static Layout classic(int size = 9);
  /// Checks a plan from outside: the size, equal regions, and cages that lie on the grid, do not
  /// overlap and have a sum that their cells can reach.
  static Result<Layout> make(LayoutPlan plan);

  /// The plan with its regions filled in, numbered in reading order, and its cages in that order.
  [[nodiscard]] const LayoutPlan& plan() const { return data_->plan; }
  [[nodiscard]] int size() const { return data_->plan.size; }
  [[nodiscard]] int cell_count() const { return size() * size(); }
  /// Where rules are combined, cages name the variant before pieces, and pieces before diagonals.
  [[nodiscard]] Variant variant() const;
  /// Whether the regions are the usual rectangles.
  [[nodiscard]] bool has_boxes() const { return data_->has_boxes; }
  /// The usual box of this size: 3 wide and 2 high on a 6×6 grid.
  [[nodiscard]] int box_width() const { return size() / box_height(); }
  [[nodiscard]] int box_height() const;

  [[nodiscard]] CellSet cells() const { return CellSet::first(cell_count()); }
  [[nodiscard]] DigitSet digits() const { return DigitSet::up_to(size()); }
  [[nodiscard]] Cell cell_at(int row, int column) const { return Cell(row * size() + column); }
  [[nodiscard]] int row_of(Cell cell) const { return cell.index() / size(); }
  [[nodiscard]] int column_of(Cell cell) const { return cell.index() % size(); }
  [[nodiscard]] int region_of(Cell cell) const { return data_->plan.regions[cell.index()]; }
  /// Such as "r4c7".
  [[nodiscard]] std::string name_of(Cell cell) const;

  /// The rows, then the columns, the regions, and the falling and rising diagonals if they count.
  [[nodiscard]] std::span<const House> houses() const { return data_->houses; }
  [[nodiscard]] std::span<const Cage> cages() const { return data_->plan.cages; }
  /// Null for a cell outside every cage.
  [[nodiscard]] const Cage* cage_of(Cell cell) const;
  /// The other cells that share a house or a cage with `cell`, and so cannot hold its digit.
  [[nodiscard]] const CellSet& peers(Cell cell) const { return data_->peers[cell.index()]; }

  friend bool operator==(const Layout& a, const Layout& b) { return a.plan() == b.plan(); }

private:
  struct Data {
    LayoutPlan plan;
    bool has_boxes = true;
    std::vector<House> houses;
    std::vector<CellSet> peers;
    std::vector<int> cage_index;
  };

  explicit Layout(LayoutPlan plan);

  std::shared_ptr<const Data> data_;
};

}  // namespace ninefold
