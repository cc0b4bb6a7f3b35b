#pragma once

#include "client/core/game/game_state.hpp"
#include "client/desktop/pages/page.hpp"
#include "client/desktop/pages/shell.hpp"

namespace ninefold::desktop {

class NewGamePage : public Page {
public:
  explicit NewGamePage(const Shell& shell);

  void open(Variant variant);
  void refresh() override;
};

}  // namespace ninefold::desktop
