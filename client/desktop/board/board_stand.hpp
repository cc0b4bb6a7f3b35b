#pragma once

#include <QWidget>

#include "client/desktop/board/board_view.hpp"

namespace ninefold::desktop {

/// Fills a page with a heading, a board over its keys, and a panel that stands beside the board or,
/// in a narrow window, below it. The keys may be null.
void fill_with_board(QWidget& page, QLayout* heading, BoardView* board, QWidget* keys,
                     QLayout* panel);

}  // namespace ninefold::desktop
