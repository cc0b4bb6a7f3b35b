#include "client/desktop/widgets/shapes.hpp"

#include <QPainter>

namespace ninefold::desktop {
namespace {

void draw_rounded(QPainter& painter, const QRectF& box, qreal radius, const QBrush& brush,
                  const QPen& pen) {
  const qreal inset = pen.style() == Qt::NoPen ? 0 : pen.widthF() / 2;
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(pen);
  painter.setBrush(brush);
  painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius - inset,
                          radius - inset);
  painter.restore();
}

}  // namespace

void draw_box(QPainter& painter, const QRectF& box, qreal radius, const QColor& fill,
              const QColor& line) {
  draw_rounded(painter, box, radius, fill, line.isValid() ? QPen(line, 1) : QPen(Qt::NoPen));
}

void draw_focus_ring(QPainter& painter, const QRectF& box, qreal radius, const QColor& colour) {
  draw_rounded(painter, box, radius, Qt::NoBrush, QPen(colour, 2));
}

void draw_chevron(QPainter& painter, QPointF centre, QPointF heading, const QColor& colour) {
  const QPointF across(heading.y(), -heading.x());
  const QPointF base = centre - heading / 2;
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(colour, 1.75, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.drawPolyline(QPolygonF{base + across, base + heading, base - across});
  painter.restore();
}

}  // namespace ninefold::desktop
