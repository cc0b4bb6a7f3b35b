#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include "client/desktop/board/board_view.hpp"

namespace ninefold::desktop {

/// A wave of colour that crosses a finished board once. It takes no input, and holds none up.
class Ripple : public QWidget {
public:
  /// It becomes a child of the board.
  explicit Ripple(BoardView& board);

  /// Does nothing where motion is turned off.
  void spread_from(Cell origin);

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void hideEvent(QHideEvent* event) override;

private:
  BoardView& board_;
  Cell origin_;
  QVariantAnimation reach_;
};

}  // namespace ninefold::desktop
