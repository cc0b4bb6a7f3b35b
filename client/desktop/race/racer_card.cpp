#include "client/desktop/race/racer_card.hpp"

#include <QPainter>
#include <algorithm>

#include "client/desktop/board/device_pixels.hpp"
#include "client/desktop/language/text.hpp"
#include "client/desktop/theme/fonts.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/shapes.hpp"

namespace ninefold::desktop {
namespace {

constexpr int roomy_card_height = 72;
constexpr int three_line_card_height = 52;
constexpr int wide_card_width = 260;

}  // namespace

RacerCard::RacerCard(QWidget* parent) : QWidget(parent) {
  glide_.setDuration(static_cast<int>(motion_length.count()));
  glide_.setEasingCurve(QEasingCurve::OutCubic);
  connect(&glide_, &QVariantAnimation::valueChanged, this, [this](const QVariant& point) {
    if (glide_.state() == QAbstractAnimation::Running) {
      move(point.toPoint());
    }
  });
}

void RacerCard::set_racer(const RacerSummary& racer) {
  if (racer == racer_) {
    return;
  }
  racer_ = racer;
  setAccessibleName(racer.name);
  setAccessibleDescription(racer.place == 0 ? racer.status
                                            : Text::tr("%1, %2 of %3 cells, %4")
                                                  .arg(ordinal(racer.place))
                                                  .arg(racer.filled.size())
                                                  .arg(racer.to_fill)
                                                  .arg(racer.status));
  update();
}

void RacerCard::move_to(const QRect& place) {
  const bool gliding = glide_.state() == QAbstractAnimation::Running;
  if (size() == place.size() &&
      (gliding ? glide_.endValue().toPoint() : pos()) == place.topLeft()) {
    return;
  }
  glide_.stop();
  if (!motion_allowed() || !isVisible() || size() != place.size()) {
    setGeometry(place);
    return;
  }
  glide_.setStartValue(pos());
  glide_.setEndValue(place.topLeft());
  glide_.start();
}

void RacerCard::paintEvent(QPaintEvent* /*event*/) {
  const Theme& t = theme();
  const bool roomy = height() >= roomy_card_height;
  const bool wide = width() >= wide_card_width;
  const bool has_status_line = height() >= three_line_card_height;
  QPainter painter(this);
  draw_box(painter, rect(), roomy ? card_radius : control_radius, t.card,
           racer_.own() ? t.accent : t.thin_line);

  const int place_width = wide ? 36 : 24;
  painter.setFont(font_for(wide ? 14 : 12, QFont::DemiBold));
  painter.setPen(t.quiet);
  painter.drawText(QRect(1, 0, place_width, height()), Qt::AlignCenter,
                   racer_.place == 0 ? "–" : QString::number(racer_.place));

  const int map_side = std::min(height() - (roomy ? 20 : 8), wide ? width() / 4 : 36);
  draw_map(painter, QRect(place_width, (height() - map_side) / 2, map_side, map_side));

  const int left = place_width + map_side + (wide ? 14 : 6);
  const int span = width() - left - (wide ? 16 : 8);
  const int bar_height = roomy ? 6 : 4;
  const int bar_top = (height() - bar_height) / 2 + (has_status_line ? 1 : 9);
  const int gap = roomy ? 6 : 2;
  draw_name(painter, QRect(left, bar_top - gap - 18, span, 18), has_status_line);
  draw_bar(painter, QRect(left, bar_top, span, bar_height));
  if (has_status_line) {
    painter.setFont(font_for(wide ? 12 : 11, QFont::Normal));
    painter.setPen(t.*racer_.status_ink);
    const bool fits = painter.fontMetrics().horizontalAdvance(racer_.status) <= span;
    draw_elided(painter, QRect(left, bar_top + bar_height + gap, span, 16), Qt::AlignLeft,
                fits ? racer_.status : racer_.status.section(" · ", 0, 0));
  }
}

QColor RacerCard::colour() const {
  const QColor own = theme().racer(racer_.seat, racer_.own_seat);
  return racer_.active ? own : blend(own, theme().thin_line, 0.6F);
}

void RacerCard::draw_map(QPainter& painter, const QRect& box) const {
  const Theme& t = theme();
  const DevicePixels pixels(painter, box);
  const int pitch = std::max(1, (pixels.area().width() + 1) / racer_.size);
  const int dot = pitch - (pitch >= 4 ? std::max(1, pitch / 7) : 0);
  const int margin = (pixels.area().width() - pitch * (racer_.size - 1) - dot) / 2;
  const QColor blank = blend(t.card, t.thin_line, 0.3F);
  painter.setPen(Qt::NoPen);
  painter.setRenderHint(QPainter::Antialiasing);
  for (const Cell cell : CellSet::first(racer_.size * racer_.size)) {
    const QPoint place(cell.index() % racer_.size, cell.index() / racer_.size);
    const QRect square(pixels.area().topLeft() + place * pitch + QPoint(margin, margin),
                       QSize(dot, dot));
    const QColor ground = racer_.givens.contains(cell) ? t.thin_line : blank;
    const double radius = dot >= 5 ? dot / 5.0 : 0;
    painter.setBrush(racer_.filled.contains(cell) ? colour() : ground);
    painter.drawRoundedRect(square, radius, radius);
  }
}

void RacerCard::draw_name(QPainter& painter, QRectF line, bool has_status_line) const {
  const Theme& t = theme();
  const bool wide = width() >= wide_card_width;
  const int size = wide ? 14 : 12;

  painter.setFont(font_for(size, QFont::Normal));
  QString figure;
  if (!has_status_line && !racer_.brief_status.isEmpty()) {
    figure = racer_.brief_status;
    painter.setPen(t.*racer_.status_ink);
  } else if (racer_.to_fill > 0) {
    figure = QString::number(racer_.filled.size());
    figure += wide ? QString(" / %1").arg(racer_.to_fill) : QString();
    painter.setPen(t.quiet);
  }
  draw_elided(painter, line, Qt::AlignRight, figure);
  line.setRight(line.right() - painter.fontMetrics().horizontalAdvance(figure) - (wide ? 8 : 4));

  const bool name_says_bot = racer_.name.split(' ').contains("bot", Qt::CaseInsensitive);
  const int tag_width = racer_.bot && wide && !name_says_bot ? 38 : 0;
  painter.setFont(font_for(size, QFont::DemiBold));
  painter.setPen(racer_.active ? t.text : t.quiet);
  draw_elided(painter, line.adjusted(0, 0, -tag_width, 0), Qt::AlignLeft, racer_.name);
  if (tag_width > 0) {
    const double end = std::min<double>(painter.fontMetrics().horizontalAdvance(racer_.name),
                                        line.width() - tag_width);
    const QRectF tag(line.left() + end + 8, line.top() + 1, tag_width - 8, 16);
    draw_box(painter, tag, 4, blend(t.card, t.thin_line, 0.45F));
    painter.setFont(font_for(10, QFont::DemiBold));
    painter.setPen(t.quiet);
    painter.drawText(tag, Qt::AlignCenter, Text::tr("BOT"));
  }
}

void RacerCard::draw_bar(QPainter& painter, const QRectF& bar) const {
  draw_box(painter, bar, bar.height() / 2, theme().thin_line);
  if (racer_.to_fill > 0 && !racer_.filled.empty()) {
    const double length = bar.width() * racer_.filled.size() / racer_.to_fill;
    const QSizeF size(std::clamp(length, bar.height(), std::max(bar.height(), bar.width())),
                      bar.height());
    draw_box(painter, QRectF(bar.topLeft(), size), bar.height() / 2, colour());
  }
}

}  // namespace ninefold::desktop
