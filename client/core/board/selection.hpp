#pragma once

#include <optional>

#include "client/core/board/input.hpp"
#include "engine/layout.hpp"

namespace ninefold::client {

/// The selected cells, and the cursor from which the arrows move.
class Selection {
public:
  [[nodiscard]] const CellSet& cells() const { return cells_; }
  /// The cell picked last; nothing while no cell is selected.
  [[nodiscard]] std::optional<Cell> cursor() const;

  void pick(Cell cell, Picking picking);
  /// With nothing selected, an arrow selects the cell that the cursor was last on.
  void move(const input::Arrow& arrow, const Layout& layout);
  void assign(const CellSet& cells) { cells_ = cells; }

private:
  CellSet cells_;
  Cell cursor_;
};

}  // namespace ninefold::client
