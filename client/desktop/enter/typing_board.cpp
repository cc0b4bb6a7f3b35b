#include "client/desktop/enter/typing_board.hpp"

#include <QKeyEvent>
#include <algorithm>
#include <utility>

#include "client/desktop/board/key_map.hpp"

namespace ninefold::desktop {
namespace {

std::optional<TypingKey> typing_key_of(const QKeyEvent& key, bool erases) {
  switch (key.key()) {
    case Qt::Key_Delete: return std::nullopt;
    case Qt::Key_Backspace: return TypingKey::backspace;
    case Qt::Key_Return:
    case Qt::Key_Enter: return TypingKey::enter;
    case Qt::Key_Space:
    case Qt::Key_Period:
    case Qt::Key_Comma:
    case Qt::Key_Minus: return TypingKey::blank;
    // The one other key that erases is 0, whatever the keyboard's layout calls it.
    default: return erases ? std::optional(TypingKey::zero) : std::nullopt;
  }
}

}  // namespace

TypingBoard::TypingBoard(const InputSink& sink, std::function<void(TypingKey)> typed)
    : BoardWidget(sink, Keys::moves_only), sink_(sink), typed_(std::move(typed)) {}

void TypingBoard::keyPressEvent(QKeyEvent* event) {
  const auto input = input_for(*event, std::max(picture().layout.size(), 9), client::Mode::digit);
  const bool erases = input && std::holds_alternative<client::input::Erase>(*input);
  if (input && std::holds_alternative<client::input::Press>(*input)) {
    if (!event->isAutoRepeat()) {
      sink_(*input);
    }
  } else if (const std::optional<TypingKey> key = typing_key_of(*event, erases)) {
    typed_(*key);
  } else {
    BoardWidget::keyPressEvent(event);
  }
}

}  // namespace ninefold::desktop
