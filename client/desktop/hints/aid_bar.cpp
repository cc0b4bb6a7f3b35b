#include "client/desktop/hints/aid_bar.hpp"

#include <QAction>

#include "client/desktop/language/text.hpp"
#include "client/desktop/widgets/reflow.hpp"
#include "client/desktop/widgets/shortcuts.hpp"
#include "client/desktop/widgets/switch.hpp"

namespace ninefold::desktop {

AidBar::AidBar(QWidget& page, const std::function<void()>& hint,
               const std::function<void(bool)>& set_automatic)
    : hint_(new Button(Text::tr("Hint"), hint, Button::Look::primary, Button::Height::small)),
      automatic_(new Switch(Text::tr("Automatic candidates"), set_automatic)),
      keys_{add_shortcut(page, {Qt::Key_H}, Text::tr("Hint, its next step, then apply it"),
                         [this] { hint_->click(); }),
            add_shortcut(page, {Qt::Key_M}, automatic_->label(), [this] { automatic_->click(); })} {
  for (QAction* key : keys_) {
    key->setAutoRepeat(false);
  }
  hint_->setToolTip("H");
  automatic_->setToolTip("M");
  setLayout(flow(16, {{hint_, 1}, automatic_}));
  show_board(nullptr);
}

void AidBar::show_board(const client::Board* board) {
  hint_->setEnabled(board != nullptr);
  automatic_->setEnabled(board != nullptr);
  if (board != nullptr) {
    automatic_->setChecked(board->automatic());
  }
}

void AidBar::set_allowed(bool allowed) {
  setVisible(allowed);
  for (QAction* key : keys_) {
    key->setEnabled(allowed);
  }
}

}  // namespace ninefold::desktop
