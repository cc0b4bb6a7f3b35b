#pragma once

#include "client/desktop/pages/shell.hpp"
#include "client/desktop/visit/visit.hpp"
#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/label.hpp"

namespace ninefold::desktop {

/// Stands in for the race card until the player is signed in. It asks for an invite, or says how
/// the way to the server is going.
class InviteCard : public QWidget {
public:
  /// `visit` is null when no server is chosen.
  InviteCard(const Visit* visit, const Shell& shell);

  void refresh();

private:
  const Visit* visit_;
  Label* state_ = new Label({}, Type::strong, &Theme::text, Label::Flow::wrap);
  Button* way_in_;
};

}  // namespace ninefold::desktop
