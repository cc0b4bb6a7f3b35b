#pragma once

#include <string>

#include "client/desktop/pages/shell.hpp"
#include "client/desktop/visit/visit.hpp"

namespace ninefold::desktop {

/// Decides which page shows, from where the player asked to go and what the server has said.
class Route {
public:
  /// `home` stands for the Play tab, whatever that holds at the time.
  void go(Screen screen);

  /// `visit` is null when no server is chosen. `still_solving` is RacePage::keeps_player.
  [[nodiscard]] Screen follow(const Visit* visit, bool still_solving);

private:
  [[nodiscard]] Screen before_sign_in(const Visit* visit) const;
  [[nodiscard]] Screen signed_in(const Visit& visit, bool still_solving);

  Screen shown_ = Screen::welcome;
  Screen tab_ = Screen::home;
  Screen after_race_ = Screen::room;  ///< What Play holds in a room whose race is over.
  std::string room_;
  std::string ended_race_;
};

}  // namespace ninefold::desktop
