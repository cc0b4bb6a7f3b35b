#pragma once

#include <QWidget>

#include "client/desktop/board/geometry.hpp"
#include "client/desktop/board/overlay.hpp"
#include "client/desktop/board/picture.hpp"

namespace ninefold::desktop {

/// Shows a picture as the largest square that fits, and takes no input.
class BoardView : public QWidget {
public:
  BoardView();

  /// Repaints only if the picture differs.
  void set_picture(BoardPicture picture);
  [[nodiscard]] const BoardPicture& picture() const { return picture_; }

  /// It lies over this picture and every later one, until the next replaces it.
  void set_overlay(Overlay overlay);
  [[nodiscard]] const Overlay& overlay() const { return overlay_; }

  /// Where a note or a candidate lies in this widget. Empty if the cell does not show it.
  [[nodiscard]] QRect note_rect(Candidate note) const;
  /// Where a cell lies in this widget.
  [[nodiscard]] QRect cell_rect(Cell cell) const;

  [[nodiscard]] QSize sizeHint() const override;
  [[nodiscard]] QSize minimumSizeHint() const override;

protected:
  /// In device pixels, from the widget's corner.
  [[nodiscard]] BoardGeometry board_geometry() const;
  /// The note or candidate that is drawn at a point in device pixels.
  [[nodiscard]] std::optional<Candidate> candidate_at(QPoint point) const;

  void paintEvent(QPaintEvent* event) override;

private:
  [[nodiscard]] QRect device_rect() const;
  [[nodiscard]] QRect from_device(const QRectF& pixels) const;

  BoardPicture picture_;
  Overlay overlay_;
};

}  // namespace ninefold::desktop
