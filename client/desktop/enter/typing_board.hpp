#pragma once

#include <cstdint>
#include <functional>

#include "client/desktop/board/board_widget.hpp"

namespace ninefold::desktop {

/// A key that means more in a text than on a board.
enum class TypingKey : std::uint8_t {
  zero,
  blank,  ///< Space, a full stop and the like.
  backspace,
  enter,
};

/// A board that is typed on.
class TypingBoard : public BoardWidget {
public:
  /// The digits 1 to 9 reach `sink` on a grid of any size, since a cage's sum may need them.
  TypingBoard(const InputSink& sink, std::function<void(TypingKey)> typed);

protected:
  void keyPressEvent(QKeyEvent* event) override;

private:
  InputSink sink_;
  std::function<void(TypingKey)> typed_;
};

}  // namespace ninefold::desktop
