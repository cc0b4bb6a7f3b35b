#include "client/desktop/widgets/chip.hpp"

#include <QPainter>
#include <utility>

#include "client/desktop/theme/fonts.hpp"
#include "client/desktop/theme/theme.hpp"
#include "client/desktop/widgets/shapes.hpp"

namespace ninefold::desktop {
namespace {

constexpr int tick_side = 14;
constexpr int chip_padding = 10;
constexpr int chip_label_start = chip_padding + tick_side + 6;

}  // namespace

Chip::Chip(const QString& label, std::function<void()> switched)
    : Pressable(label, std::move(switched)) {
  setCheckable(true);
  setFont(font_for(Type::body));
  setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize Chip::sizeHint() const {
  return {chip_label_start + fontMetrics().horizontalAdvance(label()) + chip_padding + 2,
          fontMetrics().height() + 19};
}

void Chip::paintEvent(QPaintEvent* /*event*/) {
  const Theme& t = theme();
  const bool ticked = isChecked() && isEnabled();
  const QColor faint = isEnabled() ? t.quiet : blend(t.quiet, t.card, 0.5F);
  const QColor unticked = isEnabled() && underMouse() ? t.peers : t.card;
  QPainter painter(this);
  draw_box(painter, rect(), control_radius, ticked ? t.same_digit : unticked, t.thin_line);

  const QRect box(chip_padding, (height() - tick_side) / 2, tick_side, tick_side);
  draw_box(painter, box, 4, ticked ? t.accent : t.card, ticked ? QColor() : faint);
  if (ticked) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(t.on_accent, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{3.5, 7.2}, {6, 9.8}, {10.5, 4.4}}).translated(box.topLeft()));
  }
  painter.setPen(ticked ? t.text : faint);
  draw_elided(painter, rect().adjusted(chip_label_start, 0, 0, 0), Qt::AlignLeft, label());
  if (hasFocus()) {
    draw_focus_ring(painter, rect(), control_radius, t.accent);
  }
}

}  // namespace ninefold::desktop
