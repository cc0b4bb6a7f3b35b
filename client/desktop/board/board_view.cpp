#include "client/desktop/board/board_view.hpp"

#include <QPainter>
#include <utility>

#include "client/desktop/board/renderer.hpp"

namespace ninefold::desktop {

BoardView::BoardView() {
  setAccessibleName("Board");
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BoardView::set_picture(BoardPicture picture) {
  if (picture != picture_) {
    picture_ = std::move(picture);
    update();
  }
}

QRect BoardView::cell_rect(Cell cell) const {
  const QRectF square = board_geometry().square(cell);
  return QRectF(square.topLeft() / devicePixelRatio(), square.size() / devicePixelRatio()).toRect();
}

QSize BoardView::sizeHint() const {
  return {380, 380};
}

QSize BoardView::minimumSizeHint() const {
  return {200, 200};
}

BoardGeometry BoardView::board_geometry() const {
  return {picture_.layout, QRect(QPoint(), size() * devicePixelRatio())};
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  draw_board(painter, rect(), picture_, theme());
}

}  // namespace ninefold::desktop
