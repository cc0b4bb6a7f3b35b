#pragma once

#include <QRectF>

#include "client/desktop/paper/booklet.hpp"

class QPainter;

/// A booklet as pages: the puzzles, and then their solutions, six to a page.
namespace ninefold::desktop {

/// At least 1.
[[nodiscard]] int page_count(const Booklet& booklet);

/// Draws the page at `index`, from 0, with its margins. `sheet` is the whole paper, of any size.
void draw_page(QPainter& painter, const QRectF& sheet, const Booklet& booklet, int index);

}  // namespace ninefold::desktop
