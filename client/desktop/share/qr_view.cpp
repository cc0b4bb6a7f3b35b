#include "client/desktop/share/qr_view.hpp"

#include <QPainter>
#include <algorithm>
#include <memory>
#include <span>

#include <qrencode.h>

#include "client/desktop/board/device_pixels.hpp"
#include "client/desktop/language/text.hpp"
#include "client/desktop/theme/theme.hpp"
#include "client/desktop/widgets/shapes.hpp"

namespace ninefold::desktop {
namespace {

constexpr int quiet_zone = 4;
/// Version 25, which holds 1273 characters.
constexpr int most_modules = 117;
/// Two pixels for each module of the finest code.
constexpr int least_code_side = 2 * (most_modules + 2 * quiet_zone);

QImage qr_modules(const std::string& text) {
  // The lowest level of error correction gives the largest modules, and a screen has no stains.
  const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
      QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_L), QRcode_free);
  if (!code || code->width > most_modules) {
    return {};
  }
  const int side = code->width;
  QImage image(QSize(side, side).grownBy(QMargins() + quiet_zone), QImage::Format_RGB32);
  image.fill(Qt::white);
  for (int at = 0; const unsigned char module : std::span(code->data, side * side)) {
    if ((module & 1U) != 0) {
      image.setPixelColor(quiet_zone + at % side, quiet_zone + at / side, Qt::black);
    }
    ++at;
  }
  return image;
}

}  // namespace

QrView::QrView() {
  setAccessibleName(Text::tr("QR code of the link"));
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

bool QrView::set_text(const std::string& text) {
  modules_ = qr_modules(text);
  update();
  return !modules_.isNull();
}

QSize QrView::sizeHint() const {
  return minimumSizeHint();
}

QSize QrView::minimumSizeHint() const {
  return {least_code_side + 4, least_code_side + 4};
}

void QrView::paintEvent(QPaintEvent* /*event*/) {
  if (modules_.isNull()) {
    return;
  }
  constexpr int largest = 400;
  const int side = std::min({width(), height(), largest});
  const QRect tile((width() - side) / 2, (height() - side) / 2, side, side);
  QPainter painter(this);
  draw_box(painter, tile, card_radius, Qt::white);

  // Modules of one whole number of pixels. The quiet zone is the tile's own white.
  const DevicePixels pixels(painter, tile);
  const QRect symbol = modules_.rect() - (QMargins() + quiet_zone);
  const int module_side = pixels.area().width() / modules_.width();
  QRect place(QPoint(), symbol.size() * module_side);
  place.moveCenter(pixels.area().center());
  painter.drawImage(place, modules_, symbol);
}

}  // namespace ninefold::desktop
