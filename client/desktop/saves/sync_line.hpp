#pragma once

#include "client/desktop/pages/shell.hpp"
#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/label.hpp"

namespace ninefold::desktop {

/// Says whether the saved games follow an account, and how much of its quota they take.
class SyncLine : public QWidget {
public:
  explicit SyncLine(const Shell& shell);

  void present();

private:
  const SavedGames& games_;
  Label* status_ = paragraph();
  Button* register_;
  Button* adopt_;
};

}  // namespace ninefold::desktop
