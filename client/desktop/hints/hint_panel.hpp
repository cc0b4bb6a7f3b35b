#pragma once

#include <QWidget>
#include <functional>

#include "client/core/board/board.hpp"
#include "client/desktop/board/board_view.hpp"

namespace ninefold::desktop {

/// Finds a hint off the GUI thread, tells it in three steps, and draws it on a board's view. It is
/// hidden while it has nothing to say. The page supplies the Hint button and its key.
class HintPanel : public QWidget {
public:
  struct Listeners {
    /// Apply was pressed. The input is one step of undo.
    std::function<void(const client::Input&)> apply;
    /// The player has been told something about the puzzle.
    std::function<void()> helped;
  };

  HintPanel(BoardView& view, Listeners listeners);

  /// Call it whenever the board may have changed. A hint that the board has outgrown closes, and
  /// another puzzle starts afresh. Null, as in a pause, closes the hint and allows no other.
  void follow(const client::Board* board);

  /// What the Hint key does: finds a hint, or tells its next step, or applies it after the last.
  void advance();
  /// Finds a hint if none shows, and tells all of it at once.
  void explain();
  /// Closes the hint, or cancels the search. Returns whether there was either.
  bool dismiss();
};

}  // namespace ninefold::desktop
