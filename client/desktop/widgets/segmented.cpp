#include "client/desktop/widgets/segmented.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <algorithm>
#include <utility>

#include "client/desktop/theme/fonts.hpp"
#include "client/desktop/theme/theme.hpp"
#include "client/desktop/widgets/shapes.hpp"

namespace ninefold::desktop {
namespace {

constexpr int segment_height = 36;
constexpr int roomy_padding = 28;
constexpr int tight_padding = 12;
constexpr int narrowest_segments = 240;

}  // namespace

Segmented::Segmented(const QString& name, QStringList choices, std::function<void(int)> chosen)
    : choices_(std::move(choices)), chosen_(std::move(chosen)), per_line_(std::max(count(), 1)) {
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

int Segmented::words_width(int first, int count) const {
  int width = 0;
  for (const QString& choice : choices_.mid(first, count)) {
    width += fontMetrics().horizontalAdvance(choice);
  }
  return width;
}

bool Segmented::fits(int per_line) const {
  for (int first = 0; first < count(); first += per_line) {
    if (words_width(first, per_line) + tight_padding * per_line > width()) {
      return false;
    }
  }
  return true;
}

QRect Segmented::segment(int index) const {
  const int place = index % per_line_;
  const int first = index - place;
  const int beside = std::min(per_line_, count() - first);
  const int padding = width() - words_width(first, beside);
  const auto edge = [&](int before) {
    return words_width(first, before) + padding * before / beside;
  };
  const int line_height = height() / lines();
  return {edge(place), index / per_line_ * line_height, edge(place + 1) - edge(place), line_height};
}

QSize Segmented::sizeHint() const {
  return {words_width(0, count()) + roomy_padding * count(), lines() * grown(segment_height)};
}

QSize Segmented::minimumSizeHint() const {
  const int one_line = words_width(0, count()) + tight_padding * count();
  return {std::min(one_line, narrowest_segments), sizeHint().height()};
}

void Segmented::resizeEvent(QResizeEvent* /*event*/) {
  int per_line = std::max(count(), 1);
  for (int tried = 2; per_line > 1 && !fits(per_line); ++tried) {
    per_line = (count() + tried - 1) / tried;
  }
  if (std::exchange(per_line_, per_line) != per_line) {
    updateGeometry();
  }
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
    painter.setFont(font_for(marked ? Type::strong : Type::body));
    painter.setPen(marked ? t.text : t.quiet);
    draw_elided(painter, segment(index), Qt::AlignHCenter, choices_[index]);
  }
  for (int first = per_line_; first < count(); first += per_line_) {
    painter.fillRect(0, segment(first).top(), width(), 1, t.thin_line);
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
