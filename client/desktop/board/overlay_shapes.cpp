#include "client/desktop/board/overlay_shapes.hpp"

#include <QPainter>
#include <QPainterPath>
#include <algorithm>

namespace ninefold::desktop {

QRectF square_around(QPointF centre, double side) {
  return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

QColor role_colour(Role role, const Theme& colours) {
  switch (role) {
    case Role::second: return colours.others[colours.scheme == Scheme::contrast ? 3 : 0];
    case Role::placed: return colours.good;
    case Role::removed: return colours.wrong;
    case Role::gone: return colours.quiet;
    case Role::pattern: break;
  }
  return colours.accent;
}

QColor role_ink(Role role, const Theme& colours) {
  switch (role) {
    case Role::placed: return colours.card;
    case Role::removed:
    case Role::gone: return role_colour(role, colours);
    case Role::pattern:
    case Role::second: break;
  }
  return colours.text;
}

void draw_token(QPainter& painter, const QRectF& box, Role role, const Theme& colours) {
  const QColor colour = role_colour(role, colours);
  const double line = std::max(1.0, box.width() / 13);
  const QRectF inner = box - (QMarginsF() + line / 2);
  // Flatter than the strokes of 2, 4 and 7, in which it would vanish.
  const QPointF reach(box.width() * 0.46, -box.width() * 0.24);
  painter.setPen(QPen(colour, line, Qt::SolidLine, Qt::RoundCap));
  painter.setBrush(role == Role::placed ? colour : blend(colours.card, colour, 0.1F));
  switch (role) {
    case Role::pattern:
    case Role::placed: painter.drawEllipse(inner); break;
    case Role::second: painter.drawRoundedRect(inner - (QMarginsF() + line / 2), line, line); break;
    case Role::removed:
      painter.save();
      painter.setPen(Qt::NoPen);
      painter.setBrush(blend(colours.card, colour, 0.2F));
      painter.drawEllipse(box);
      painter.restore();
      [[fallthrough]];
    case Role::gone: painter.drawLine(box.center() - reach, box.center() + reach); break;
  }
}

void draw_arrow(QPainter& painter, const Arrow& arrow, const Theme& colours) {
  const QColor colour = role_colour(arrow.strong ? Role::pattern : Role::second, colours);
  const QLineF last = QLineF(arrow.bend, arrow.to).unitVector();
  const QPointF ahead = QPointF(last.dx(), last.dy()) * (arrow.width * 2.4 + 2.5);
  const QPointF aside = QPointF(-ahead.y(), ahead.x()) * 0.45;
  const QPointF neck = arrow.to - ahead;

  QPainterPath shaft(arrow.from);
  shaft.quadTo(arrow.bend, neck);
  QPen pen(colour, arrow.width * (arrow.strong ? 1 : 0.8), Qt::SolidLine, Qt::FlatCap);
  if (!arrow.strong) {
    pen.setDashPattern({3, 2.2});
  }
  painter.strokePath(shaft, pen);
  painter.setPen(Qt::NoPen);
  painter.setBrush(colour);
  painter.drawPolygon(QPolygonF({arrow.to, neck + aside, neck - aside}));
}

}  // namespace ninefold::desktop
