#pragma once

#include "engine/cell.hpp"

namespace ninefold::desktop {

class BoardWidget;

/// From now on a screen reader finds each cell of a BoardWidget as a child, with a name such as
/// "Row 2, column 5, empty, corner notes 1 4", whose second half is its value. Calling it again
/// does no harm.
void make_boards_accessible();

/// Has a screen reader, if one is listening, read a cell out.
void announce_cell(BoardWidget& board, Cell cell);

}  // namespace ninefold::desktop
