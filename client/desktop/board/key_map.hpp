#pragma once

#include <optional>

#include "client/core/board/input.hpp"

class QKeyEvent;

namespace ninefold::desktop {

/// What a key does to a board of `size` that is in `mode`; nothing for a key that the board leaves
/// to the window. Digits are known by their place on the keyboard where the layout hides them.
[[nodiscard]] std::optional<client::Input> input_for(const QKeyEvent& key, int size,
                                                     client::Mode mode);

}  // namespace ninefold::desktop
