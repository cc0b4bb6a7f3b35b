#include "client/desktop/board/board_view.hpp"

#include <QPainter>
#include <utility>

#include "client/desktop/board/renderer.hpp"
#include "client/desktop/board/scene.hpp"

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

void BoardView::set_overlay(Overlay overlay) {
  if (overlay != overlay_) {
    overlay_ = std::move(overlay);
    update();
  }
}

QRect BoardView::note_rect(Candidate note) const {
  const std::optional<NoteSpot> spot = Scene(picture_, overlay_, device_rect()).spot_of(note);
  return spot ? from_device(spot->area) : QRect();
}

QRect BoardView::cell_rect(Cell cell) const {
  return from_device(board_geometry().square(cell));
}

QSize BoardView::sizeHint() const {
  return {380, 380};
}

QSize BoardView::minimumSizeHint() const {
  return {200, 200};
}

BoardGeometry BoardView::board_geometry() const {
  return {picture_.layout, device_rect(), trim_of(picture_, overlay_)};
}

std::optional<Candidate> BoardView::candidate_at(QPoint point) const {
  const Scene scene(picture_, overlay_, device_rect());
  if (const std::optional<Cell> cell = scene.geometry().cell_at(point)) {
    for (const NoteSpot& spot : scene.spots(*cell)) {
      if (spot.area.contains(point)) {
        return Candidate{*cell, spot.digit};
      }
    }
  }
  return std::nullopt;
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  draw_board(painter, rect(), picture_, theme(), overlay_);
}

QRect BoardView::device_rect() const {
  return {QPoint(), size() * devicePixelRatio()};
}

QRect BoardView::from_device(const QRectF& pixels) const {
  return QRectF(pixels.topLeft() / devicePixelRatio(), pixels.size() / devicePixelRatio()).toRect();
}

}  // namespace ninefold::desktop
