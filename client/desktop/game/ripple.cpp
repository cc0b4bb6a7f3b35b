#include "client/desktop/game/ripple.hpp"

#include <QEvent>
#include <QPainter>
#include <cmath>

#include "client/desktop/theme/theme.hpp"

namespace ninefold::desktop {
namespace {

// Lengths are in sides of the board.
constexpr double ripple_half_width = 0.3;
constexpr double ripple_way = 1.42 + ripple_half_width;

}  // namespace

Ripple::Ripple(BoardView& board) : QWidget(&board), board_(board) {
  setAttribute(Qt::WA_TransparentForMouseEvents);
  hide();
  board.installEventFilter(this);
  reach_.setDuration(static_cast<int>(6 * motion_length.count()));
  reach_.setStartValue(0.0);
  reach_.setEndValue(ripple_way);
  connect(&reach_, &QVariantAnimation::valueChanged, this, [this] { update(); });
  connect(&reach_, &QVariantAnimation::finished, this, &QWidget::hide);
}

void Ripple::spread_from(Cell origin) {
  if (motion_allowed()) {
    origin_ = origin;
    setGeometry(board_.rect());
    show();
    reach_.start();
  }
}

bool Ripple::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize) {
    setGeometry(board_.rect());
  }
  return false;
}

void Ripple::paintEvent(QPaintEvent* /*event*/) {
  const Layout& layout = board_.picture().layout;
  QPainter painter(this);
  for (const Cell cell : layout.cells()) {
    const double distance = std::hypot(layout.row_of(cell) - layout.row_of(origin_),
                                       layout.column_of(cell) - layout.column_of(origin_)) /
                            layout.size();
    const double height =
        1 - std::abs(distance - reach_.currentValue().toDouble()) / ripple_half_width;
    if (height > 0) {
      QColor wash = theme().good;
      wash.setAlphaF(static_cast<float>(height) * 0.45F);
      painter.fillRect(board_.cell_rect(cell), wash);
    }
  }
}

void Ripple::hideEvent(QHideEvent* /*event*/) {
  reach_.stop();
  hide();
}

}  // namespace ninefold::desktop
