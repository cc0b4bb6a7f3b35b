#pragma once

#include "client/desktop/pages/shell.hpp"
#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/text_field.hpp"

namespace ninefold::desktop {

/// Takes an invite, a room code, an address, or a puzzle or its link.
class OpenField : public QWidget {
public:
  OpenField(const Shell& shell, const QString& prompt, Button::Look look = Button::Look::plain);

protected:
  void hideEvent(QHideEvent* event) override;

private:
  void open();

  const Shell& shell_;
  TextField* field_;
  Label* error_ = error_line();
};

}  // namespace ninefold::desktop
