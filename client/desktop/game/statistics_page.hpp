#pragma once

#include "client/core/game/game_state.hpp"
#include "client/desktop/pages/page.hpp"
#include "client/desktop/pages/shell.hpp"

namespace ninefold::desktop {

class StatisticsPage : public Page {
public:
  explicit StatisticsPage(const Shell& shell);

  void refresh() override;
};

}  // namespace ninefold::desktop
