#pragma once

#include "client/core/game/game.hpp"
#include "client/desktop/board/picture.hpp"
#include "client/desktop/settings/preferences.hpp"

namespace ninefold::desktop {

/// The board in play, with only those mistakes marked that the player wants to see. Against the
/// solution, a puzzle that has not exactly one shows its clashes.
[[nodiscard]] BoardPicture playing_picture(const client::Game& game, ShownMistakes shown);

/// The solution, in which the player's right digits keep their look and the cells of their wrong
/// ones are marked. The game's analysis must be `solvable`.
[[nodiscard]] BoardPicture solution_picture(const client::Game& game);

}  // namespace ninefold::desktop
