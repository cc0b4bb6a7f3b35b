#include "client/desktop/game/desk.hpp"

#include <QEvent>
#include <algorithm>
#include <utility>

#include "client/desktop/board/digit_pad.hpp"
#include "client/desktop/theme/fonts.hpp"
#include "client/desktop/widgets/scroller.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {
namespace {

int height_taken(const QLayout& layout, int width) {
  if (layout.isEmpty()) {
    return 0;
  }
  return layout.hasHeightForWidth() ? layout.heightForWidth(width) : layout.sizeHint().height();
}

int side_column_width(int desk_width) {
  return std::clamp(desk_width * 32 / 100, scaled(300), scaled(420));
}

}  // namespace

Desk::Desk(Parts parts)
    : parts_(std::move(parts)),
      rest_(new Scroller(
          column(12, {parts_.news, {parts_.extra, 10'000}, Stretch{}, parts_.tools}))) {
  for (QWidget* part :
       std::initializer_list<QWidget*>{parts_.board, parts_.pad, rest_, parts_.header}) {
    part->setParent(this);
  }
  // A scroll area does not pass on that its content wants another height.
  rest_->widget()->installEventFilter(this);
}

void Desk::set_wanted(const Wanted& wanted) {
  if (std::exchange(wanted_, wanted) != wanted) {
    arrange();
  }
}

bool Desk::event(QEvent* event) {
  if (event->type() == QEvent::Resize || event->type() == QEvent::Show ||
      event->type() == QEvent::LayoutRequest) {
    arrange();
  }
  return QWidget::event(event);
}

bool Desk::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::LayoutRequest) {
    arrange();
  }
  return false;
}

void Desk::arrange() {
  // Whichever way leaves the larger board.
  const int beside = std::min(width() - side_column_width(width()) - 56, height() - scaled(80));
  const int between = std::min(width() - 16, height() - scaled(240));
  const bool wide = !wanted_.compact && beside > between;
  if (std::exchange(wide_, wide) != wide) {
    parts_.reshaped(wide);
  }
  parts_.header->setVisible(wanted_.header);
  parts_.extra->setVisible(wanted_.extra && (wide || !wanted_.controls));
  if (wide) {
    arrange_wide();
  } else {
    arrange_narrow();
  }
}

void Desk::arrange_wide() {
  const int margin = height() >= 680 ? 24 : 16;
  const int gutter = width() >= 1100 ? 40 : 24;
  const int column = side_column_width(width());
  const int pad = pad_height(height() - 2 * margin);
  const int below = pad + margin * 2 / 3;
  const int side = std::max(0, std::min(height() - below, width() - gutter - column) - 2 * margin);
  const QPoint corner((width() - side - gutter - column) / 2, (height() - side - below) / 2);

  parts_.board->setGeometry(QRect(corner, QSize(side, side)));
  const QRect frame = board_frame();
  const int bottom = corner.y() + side + below;
  parts_.pad->setGeometry(frame.left(), bottom - pad, frame.width(), pad);
  parts_.pad->setVisible(wanted_.controls);
  parts_.tools->setVisible(wanted_.controls);

  const int left = corner.x() + side + gutter;
  const int header = height_taken(*parts_.header->layout(), column);
  parts_.header->setGeometry(left, frame.top(), column, header);
  const int top = frame.top() + header + 12;
  rest_->setGeometry(left, top, column, bottom - top);
}

void Desk::arrange_narrow() {
  const int gap = wanted_.compact ? 4 : 8;
  QRect free = rect().adjusted(gap, gap, -gap, -gap);
  if (wanted_.header) {
    const int header = height_taken(*parts_.header->layout(), free.width());
    parts_.header->setGeometry(free.left(), free.top(), free.width(), header);
    free.setTop(free.top() + header + gap);
  }
  const auto with_gap = [gap](int height) { return height > 0 ? height + gap : 0; };
  const int news = with_gap(height_taken(*parts_.news, free.width()));
  const int tools =
      wanted_.controls ? with_gap(height_taken(*parts_.tools->layout(), free.width())) : 0;
  const int pad = wanted_.controls ? with_gap(pad_height(free.width())) : 0;
  const auto side_over = [&](int below) {
    return std::min(free.width(), std::max(free.height() - below, free.height() * 11 / 20));
  };
  // News takes the tools' place first, then the pad's, and only then some of the board's.
  const int side = std::min(side_over(pad + tools), side_over(news));
  const bool pad_shows = pad > 0 && (news == 0 || side + pad + news <= free.height());
  const int spare = news + tools == 0 && !wanted_.extra ? free.height() - side : 0;

  parts_.board->setGeometry(free.left() + (free.width() - side) / 2, free.top() + spare / 2, side,
                            side);
  free.setTop(free.top() + spare + side + gap);
  parts_.pad->setVisible(pad_shows);
  parts_.tools->setVisible(pad_shows);
  if (pad_shows) {
    parts_.pad->setGeometry(free.left(), free.top(), free.width(), pad - gap);
    free.setTop(free.top() + pad);
  }
  rest_->setGeometry(free.left(), free.top(), free.width(), std::max(0, free.height()));
}

int Desk::pad_height(int board_side) const {
  if (!wide_ && DigitPad::crowded(parts_.board->picture().layout.size(), board_side)) {
    return DigitPad::two_rows_height;
  }
  return std::max(wide_ ? 48 : 44, board_side / 12);
}

QRect Desk::board_frame() const {
  return BoardGeometry(parts_.board->picture().layout, parts_.board->geometry()).frame();
}

}  // namespace ninefold::desktop
