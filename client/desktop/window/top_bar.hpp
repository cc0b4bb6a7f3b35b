#pragma once

#include <QPointer>
#include <array>
#include <functional>

#include "client/desktop/pages/page.hpp"
#include "client/desktop/pages/shell.hpp"
#include "client/desktop/visit/visit.hpp"
#include "client/desktop/widgets/banner.hpp"

namespace ninefold::desktop {

/// The name of the program, the tabs, the state of the link, and the player.
class TopBar : public QWidget {
public:
  /// `reconnect` cuts short the wait for the next attempt.
  TopBar(const Shell& shell, std::function<void()> reconnect);

  /// `visit` is null when no server is chosen.
  void present(const Visit* visit, Screen screen, Page& page);
  /// Only the server's name and the round trip, which change with no other news.
  void present_link(const Visit* visit);

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  class Tab;
  class ThemeSwitch;
  class PlayerButton;

  std::array<Tab*, 3> tabs_;
  Label* heading_ = new Label({}, Type::body, &Theme::quiet);
  /// In the bar, so that a link that drops mid-race does not move the board under the pointer.
  Banner* lost_;
  Label* link_ = new Label({}, Type::body, &Theme::quiet);
  PlayerButton* player_;
  QPointer<QWidget> page_controls_;
};

}  // namespace ninefold::desktop
