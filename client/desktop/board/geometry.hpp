#pragma once

#include <QPoint>
#include <QRect>
#include <optional>

#include "engine/layout.hpp"

namespace ninefold::desktop {

/// What a board's geometry depends on, besides its layout and its area.
struct Trim {
  bool numbered = false;  ///< Keeps a margin above and to the left for the lines' numbers.
  double line_weight = 1;
};

/// Where the parts of a board lie, in whole device pixels. All cells have one size and all lines of
/// a kind one width; the pixels that this leaves over go around the board.
class BoardGeometry {
public:
  /// The largest board that fits in `area`, centred there.
  BoardGeometry(Layout layout, const QRect& area, Trim trim = {});

  [[nodiscard]] const Layout& layout() const { return layout_; }
  /// From the middle of one line to the middle of the next.
  [[nodiscard]] int pitch() const { return pitch_; }
  [[nodiscard]] int thin() const { return thin_; }
  [[nodiscard]] int thick() const { return thick_; }
  /// For the numbers of the rows and columns, or 0.
  [[nodiscard]] int margin() const { return margin_; }
  /// From the edge of a cell to the inside of the selection's outline.
  [[nodiscard]] int selection_width() const;
  /// From the edge of a cell to the dashes of its cage.
  [[nodiscard]] int cage_inset() const;

  /// The whole board with its frame.
  [[nodiscard]] QRect frame() const;
  /// A cell with its share of the lines around it. These squares tile the board.
  [[nodiscard]] QRect square(Cell cell) const;
  /// The part of a cell that no line touches, however thick.
  [[nodiscard]] QRect interior(Cell cell) const;
  /// The corner of a cell that is kept for the sum of a cage.
  [[nodiscard]] QRect sum_area(Cell cell) const;
  /// Clear of cages and their sums. All cells of a board have it in the same place.
  [[nodiscard]] QRect note_area(Cell cell) const;

  [[nodiscard]] std::optional<Cell> cell_at(QPoint point) const;

private:
  Layout layout_;
  int margin_;
  int thick_;
  int thin_;
  int pitch_;
  QPoint origin_;
};

/// The cell one `step` (columns, rows) away, unless that is off the board.
[[nodiscard]] std::optional<Cell> neighbour(const Layout& layout, Cell cell, QPoint step);

}  // namespace ninefold::desktop
