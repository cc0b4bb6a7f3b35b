#include "client/desktop/widgets/progress_bar.hpp"

#include <QPainter>
#include <algorithm>

#include "client/desktop/theme/theme.hpp"
#include "client/desktop/widgets/shapes.hpp"

namespace ninefold::desktop {

ProgressBar::ProgressBar(const QString& name) {
  setAccessibleName(name);
  setFixedHeight(6);
  set_progress(0, 1);
}

void ProgressBar::set_progress(int done, int total) {
  setMaximum(std::max(total, 1));
  setValue(done);
}

void ProgressBar::paintEvent(QPaintEvent* /*event*/) {
  const qreal radius = height() / 2.0;
  QPainter painter(this);
  draw_box(painter, rect(), radius, theme().thin_line);
  if (value() > 0) {
    const int filled = std::max(height(), width() * value() / maximum());
    draw_box(painter, QRect(0, 0, filled, height()), radius, theme().accent);
  }
}

}  // namespace ninefold::desktop
