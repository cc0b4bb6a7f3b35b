#include "client/desktop/widgets/segmented.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <utility>

#include "client/desktop/theme/fonts.hpp"
#include "client/desktop/theme/theme.hpp"
#include "client/desktop/widgets/shapes.hpp"

namespace ninefold::desktop {
namespace {

constexpr int segment_height = 36;
constexpr int roomy_padding = 28;
constexpr int tight_padding = 12;

}  // namespace

Segmented::Segmented(const QString& name, QStringList choices, std::function<void(int)> chosen)
    : choices_(std::move(choices)), chosen_(std::move(chosen)) {
  setAccessibleName(name);
  setFont(font_for(Type::strong));
  setFocusPolicy(Qt::TabFocus);
  setCursor(Qt::PointingHandCursor);
  setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
  set_current(0);
}

void Segmented::set_current(int index) {
  current_ = index;
  setAccessibleDescription(choices_.value(index));
  update();
}

int Segmented::words_width(qsizetype count) const {
  int width = 0;
  for (const QString& choice : choices_.first(count)) {
    width += fontMetrics().horizontalAdvance(choice);
  }
  return width;
}

QRect Segmented::segment(int index) const {
  const int count = static_cast<int>(choices_.size());
  const int padding = width() - words_width(count);
  const auto edge = [&](int before) { return words_width(before) + padding * before / count; };
  return {edge(index), 0, edge(index + 1) - edge(index), height()};
}

QSize Segmented::sizeHint() const {
  const int count = static_cast<int>(choices_.size());
  return {words_width(count) + roomy_padding * count, segment_height};
}

QSize Segmented::minimumSizeHint() const {
  const int count = static_cast<int>(choices_.size());
  return {words_width(count) + tight_padding * count, segment_height};
}

void Segmented::paintEvent(QPaintEvent* /*event*/) {
  const Theme& t = theme();
  QPainter painter(this);
  draw_box(painter, rect(), control_radius, t.card);
  for (int index = 0; index < choices_.size(); ++index) {
    const bool marked = index == current_;
    if (marked) {
      painter.setClipRect(segment(index));
      draw_box(painter, rect(), control_radius,
               isEnabled() ? t.same_digit : blend(t.card, t.thin_line, 0.6F));
      painter.setClipping(false);
    }
    painter.setFont(font_for(14, marked ? QFont::DemiBold : QFont::Normal));
    painter.setPen(marked ? t.text : t.quiet);
    painter.drawText(segment(index), Qt::AlignCenter, choices_[index]);
  }
  draw_box(painter, rect(), control_radius, Qt::transparent, t.thin_line);
  if (hasFocus()) {
    draw_focus_ring(painter, rect(), control_radius, t.accent);
  }
}

void Segmented::mousePressEvent(QMouseEvent* event) {
  for (int index = 0; index < choices_.size(); ++index) {
    if (event->button() == Qt::LeftButton && segment(index).contains(event->pos())) {
      choose(index);
    }
  }
}

void Segmented::keyPressEvent(QKeyEvent* event) {
  switch (event->key()) {
    case Qt::Key_Left: choose(current_ - 1); break;
    case Qt::Key_Right: choose(current_ + 1); break;
    default: QWidget::keyPressEvent(event);
  }
}

void Segmented::choose(int index) {
  if (index != current_ && index >= 0 && index < choices_.size()) {
    set_current(index);
    chosen_(index);
  }
}

}  // namespace ninefold::desktop
