#include "client/desktop/parts/copy_button.hpp"

#include <QClipboard>
#include <QGuiApplication>

#include "client/desktop/language/text.hpp"
#include "client/desktop/theme/wording.hpp"

namespace ninefold::desktop {

Button* copy_invite_button(const Visit& visit) {
  auto* button = new Button(Text::tr("Copy invite"), [&visit] {
    QGuiApplication::clipboard()->setText(from_utf8(visit.invite().link()));
  });
  button->setMinimumWidth(button->sizeHint().width());
  QObject::connect(button, &Button::clicked, button, [button, label = button->label()] {
    button->set_label(Text::tr("✓ Copied"));
    QTimer::singleShot(std::chrono::seconds(2), button, [=] { button->set_label(label); });
  });
  return button;
}

}  // namespace ninefold::desktop
