#pragma once

#include "client/core/game/game_state.hpp"
#include "client/desktop/pages/page.hpp"
#include "client/desktop/pages/shell.hpp"

namespace ninefold::desktop {

class GamePage : public Page {
public:
  explicit GamePage(const Shell& shell);

  void open(client::GameState state);
  void set_compact(bool compact);
  void refresh() override;
};

}  // namespace ninefold::desktop
