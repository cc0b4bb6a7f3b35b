#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace ninefold::desktop {

/// Fills a rounded box, with a crisp one-pixel line just inside it unless `line` is invalid.
void draw_box(QPainter& painter, const QRectF& box, qreal radius, const QColor& fill,
              const QColor& line = {});

/// The mark of keyboard focus, just inside a control's box.
void draw_focus_ring(QPainter& painter, const QRectF& box, qreal radius, const QColor& colour);

/// An open arrowhead around `centre`. `heading` gives its direction and half of its width.
void draw_chevron(QPainter& painter, QPointF centre, QPointF heading, const QColor& colour);

}  // namespace ninefold::desktop
