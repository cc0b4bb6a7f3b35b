#include "client/desktop/board/board_view.hpp"

#include <QPainter>
#include <utility>

#include "client/desktop/board/renderer.hpp"

namespace ninefold::desktop {

BoardView::BoardView() {
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BoardView::set_picture(BoardPicture picture) {
  if (picture != picture_) {
    picture_ = std::move(picture);
    update();
  }
}

QRect BoardView::cell_rect(Cell cell) const {
  return from_device(board_geometry().square(cell));
}

QRect BoardView::frame_rect() const {
  return from_device(board_geometry().frame());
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

QRect BoardView::from_device(const QRectF& pixels) const {
  return QRectF(pixels.topLeft() / devicePixelRatio(), pixels.size() / devicePixelRatio()).toRect();
}

}  // namespace ninefold::desktop
