#include "client/desktop/board/board_stand.hpp"

#include <QEvent>
#include <algorithm>

#include "client/desktop/widgets/reflow.hpp"
#include "client/desktop/widgets/scroller.hpp"

namespace ninefold::desktop {
namespace {

/// Keeps the board square and at the top, and the keys exactly as wide.
class BoardStand : public QWidget {
public:
  BoardStand(BoardView* board, QWidget* keys) : board_(board), keys_(keys) {
    board->setParent(this);
    if (keys) {
      keys->setParent(this);
    }
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  }

  [[nodiscard]] QSize sizeHint() const override { return board_->minimumSizeHint(); }
  [[nodiscard]] bool hasHeightForWidth() const override { return true; }
  /// The least that it will put up with: it takes any spare height too.
  [[nodiscard]] int heightForWidth(int width) const override {
    return std::min(width, window()->height() * 3 / 5) + room_for_keys(width);
  }

protected:
  bool event(QEvent* event) override {
    if (event->type() == QEvent::LayoutRequest) {
      updateGeometry();
      arrange();
    } else if (event->type() == QEvent::Resize) {
      arrange();
    }
    return QWidget::event(event);
  }

private:
  static constexpr int gap = 12;

  [[nodiscard]] int room_for_keys(int width) const {
    if (!keys_ || keys_->isHidden()) {
      return 0;
    }
    return gap + std::max({keys_->heightForWidth(width), keys_->sizeHint().height(),
                           keys_->minimumHeight()});
  }

  void arrange() {
    const int side = std::min(width(), height() - room_for_keys(std::min(width(), height())));
    const int left = (width() - side) / 2;
    board_->setGeometry(left, 0, side, side);
    if (const int room = room_for_keys(side); room > 0) {
      keys_->setGeometry(left, side + gap, side, room - gap);
    }
  }

  BoardView* board_;
  QWidget* keys_;
};

}  // namespace

void fill_with_board(QWidget& page, QLayout* heading, BoardView* board, QWidget* keys,
                     QLayout* panel) {
  constexpr int widest = 1600;
  QLayout* body =
      columns(20, two_columns_width, {{new BoardStand(board, keys), 7}, {new Scroller(panel), 5}});
  fill_page(page, column(12, {heading, {body, 1}}), widest);
}

}  // namespace ninefold::desktop
