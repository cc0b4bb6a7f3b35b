#pragma once

#include <QRectF>

#include "client/desktop/board/overlay.hpp"
#include "client/desktop/theme/theme.hpp"

class QPainter;

/// The signs of an overlay, for the board and for the legend that explains them.
namespace ninefold::desktop {

[[nodiscard]] QRectF square_around(QPointF centre, double side);

[[nodiscard]] QColor role_colour(Role role, const Theme& colours);
/// For the digit on a token.
[[nodiscard]] QColor role_ink(Role role, const Theme& colours);

/// Draws what lies under a token's digit.
void draw_token(QPainter& painter, const QRectF& box, Role role, const Theme& colours);

/// A curve that is drawn towards `bend`, with a head at `to`.
struct Arrow {
  QPointF from;
  QPointF bend;
  QPointF to;
  double width = 1;
  bool strong = false;
};

void draw_arrow(QPainter& painter, const Arrow& arrow, const Theme& colours);

}  // namespace ninefold::desktop
