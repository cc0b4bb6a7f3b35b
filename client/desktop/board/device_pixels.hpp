#pragma once

#include <QRect>
#include <QRectF>

class QPainter;

namespace ninefold::desktop {

/// While it lives, a painter counts in the pixels of its device, whatever the scale factor and
/// wherever the widget lies in its window. Whole numbers then draw crisp edges.
class DevicePixels {
public:
  /// `area` is in the painter's present coordinates.
  DevicePixels(QPainter& painter, const QRectF& area);
  DevicePixels(const DevicePixels&) = delete;
  DevicePixels& operator=(const DevicePixels&) = delete;
  ~DevicePixels();

  /// The whole pixels within the area.
  [[nodiscard]] const QRect& area() const { return area_; }

private:
  QPainter& painter_;
  QRect area_;
};

}  // namespace ninefold::desktop
