#pragma once

#include <QRectF>
#include <vector>

#include "client/desktop/board/geometry.hpp"
#include "client/desktop/board/picture.hpp"

namespace ninefold::desktop {

/// The room that one note has to itself.
struct NoteSpot {
  Digit digit;
  bool centre = false;
  QRectF area;
  int font_size = 0;  ///< In pixels.
};

/// Where a cell's notes go. Spots never overlap, and lie within the cell's note area.
///
/// Each corner note has a fixed place, as on a telephone's keypad, and centre notes stand in a row.
/// Corner notes close ranks where fixed places would meet centre notes or be too small to read.
/// Candidates keep their fixed places down to a smaller size, as the place then tells the digit.
[[nodiscard]] std::vector<NoteSpot> note_spots(const BoardGeometry& geometry, Cell cell,
                                               const CellPicture& content);

/// Candidates that are to be ringed and linked, and so close ranks sooner, to be larger.
[[nodiscard]] std::vector<NoteSpot> roomy_spots(const BoardGeometry& geometry, Cell cell,
                                                DigitSet candidates);

}  // namespace ninefold::desktop
