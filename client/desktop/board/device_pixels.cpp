#include "client/desktop/board/device_pixels.hpp"

#include <QPainter>
#include <QtMath>

namespace ninefold::desktop {

DevicePixels::DevicePixels(QPainter& painter, const QRectF& area) : painter_(painter) {
  const QTransform to_device = painter.deviceTransform();
  const QRectF exact = to_device.mapRect(area);
  area_ = QRect(QPoint(qCeil(exact.left()), qCeil(exact.top())),
                QPoint(qFloor(exact.right()) - 1, qFloor(exact.bottom()) - 1));
  painter.save();
  painter.setWorldTransform(to_device.inverted() * painter.worldTransform());
}

DevicePixels::~DevicePixels() {
  painter_.restore();
}

}  // namespace ninefold::desktop
