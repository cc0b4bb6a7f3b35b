#include "client/desktop/widgets/logo.hpp"

#include <QPainter>

#include "client/desktop/theme/theme.hpp"
#include "client/desktop/widgets/shapes.hpp"

namespace ninefold::desktop {
namespace {

/// Three squares of three units, and two gaps of one.
constexpr int logo_units = 11;

void draw_logo(QPainter& painter, const QRectF& box, const Theme& colours) {
  const qreal unit = box.width() / logo_units;
  for (int y = 0; y < 3; ++y) {
    for (int x = 0; x < 3; ++x) {
      const QRectF square(box.topLeft() + QPointF(x, y) * 4 * unit, QSizeF(3, 3) * unit);
      draw_box(painter, square, 0.7 * unit, x + y == 2 ? colours.accent : colours.thin_line);
    }
  }
}

}  // namespace

Logo::Logo(int square) {
  setFixedSize(QSize(logo_units, logo_units) * square / 3);
}

void Logo::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  draw_logo(painter, rect(), theme());
}

QIcon logo_icon() {
  QPixmap tile(128, 128);
  tile.fill(Qt::transparent);
  QPainter painter(&tile);
  draw_box(painter, tile.rect(), 28, theme(Scheme::light).card);
  draw_logo(painter, tile.rect().adjusted(20, 20, -20, -20), theme(Scheme::light));
  painter.end();
  return tile;
}

}  // namespace ninefold::desktop
