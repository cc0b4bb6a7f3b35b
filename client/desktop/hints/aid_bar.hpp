#pragma once

#include <QList>
#include <QWidget>
#include <functional>

#include "client/core/board/board.hpp"

namespace ninefold::desktop {

class Button;
class Switch;

/// The Hint button and the switch for automatic candidates.
class AidBar : public QWidget {
public:
  /// Their keys belong to `page`, and so also work where the bar has no room.
  AidBar(QWidget& page, const std::function<void()>& hint,
         const std::function<void(bool)>& set_automatic);

  /// Null disables both.
  void show_board(const client::Board* board);
  /// Where aids are not allowed, neither the bar nor its keys are on offer.
  void set_allowed(bool allowed);

private:
  Button* hint_;
  Switch* automatic_;
  QList<QAction*> keys_;
};

}  // namespace ninefold::desktop
