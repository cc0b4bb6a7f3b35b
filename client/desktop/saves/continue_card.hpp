#pragma once

#include "client/desktop/pages/shell.hpp"
#include "client/desktop/widgets/button.hpp"

namespace ninefold::desktop {

class SaveSummary;

/// The unfinished game that was played last. It keeps itself current, and hides while there is
/// none.
class ContinueCard : public QWidget {
public:
  explicit ContinueCard(const Shell& shell);

  /// Of the button that continues the game.
  void set_look(Button::Look look) { continue_->set_look(look); }

protected:
  void showEvent(QShowEvent* event) override;

private:
  void present();

  const Shell& shell_;
  std::string id_;
  Button* continue_;
  SaveSummary* summary_;
};

}  // namespace ninefold::desktop
