#pragma once

#include <QWidget>
#include <functional>

#include "client/desktop/board/board_view.hpp"

namespace ninefold::desktop {

class Scroller;

/// Lays out a game or a race so that the board is as large as it can be: beside the rest in a wide
/// window, and between the header and the rest in a narrow one.
class Desk : public QWidget {
public:
  /// The desk adopts them all, and decides which of the widgets show.
  struct Parts {
    QWidget* header;
    BoardView* board;
    QWidget* pad;
    /// It takes the spare height. A narrow desk has room for it only without the controls.
    QWidget* extra;
    /// A column of what comes and goes, such as a hint. Its widgets hide themselves.
    QLayout* news;
    QWidget* tools;
    /// Hears whether the desk is wide, each time that changes.
    std::function<void(bool wide)> reshaped;
  };

  /// What there is to show beside the board and the news.
  struct Wanted {
    bool header = true;
    bool controls = true;  ///< The pad and the tools.
    bool extra = true;
    bool compact = false;  ///< Never wide, and with hardly a margin.

    friend bool operator==(const Wanted&, const Wanted&) = default;
  };

  explicit Desk(Parts parts);

  void set_wanted(const Wanted& wanted);
  [[nodiscard]] bool wide() const { return wide_; }

protected:
  bool event(QEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  void arrange();
  void arrange_wide();
  void arrange_narrow();
  [[nodiscard]] int pad_height(int board_side) const;
  /// The part of the desk that the board's lines enclose.
  [[nodiscard]] QRect board_frame() const;

  Parts parts_;
  Scroller* rest_;
  Wanted wanted_;
  bool wide_ = false;
};

}  // namespace ninefold::desktop
