#pragma once

#include <QRect>
#include <vector>

#include "client/desktop/board/geometry.hpp"

namespace ninefold::desktop {

/// The border of any set of cells, holes included, as straight bars that overlap at the corners.
/// They are `width` wide and begin `inset` inside the cells' squares, which may be negative.
[[nodiscard]] std::vector<QRect> outline(const BoardGeometry& geometry, const CellSet& cells,
                                         int inset, int width);

/// A bar cut into dashes about `period` apart, with a dash at either end.
[[nodiscard]] std::vector<QRect> dashes(const QRect& bar, int period);

}  // namespace ninefold::desktop
