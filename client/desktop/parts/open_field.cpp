#include "client/desktop/parts/open_field.hpp"

#include <QHideEvent>

#include "client/desktop/language/text.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {

OpenField::OpenField(const Shell& shell, const QString& prompt, Button::Look look)
    : shell_(shell), field_(new TextField(Text::tr("Invite"), [this] { open(); })) {
  field_->setPlaceholderText(prompt);
  connect(field_, &QLineEdit::textChanged, error_, &QWidget::hide);
  setLayout(
      column(8, {row(12, {{field_, 1},
                          new Button(
                              Text::tr("Open", "a link or a file"), [this] { open(); }, look)}),
                 error_}));
  setFocusProxy(field_);
}

void OpenField::open() {
  shell_.open(field_->text(), [this](const QString& sentence) { error_->say(sentence); });
}

void OpenField::hideEvent(QHideEvent* event) {
  // A window that is only minimised keeps what was typed.
  if (!event->spontaneous()) {
    field_->clear();
    error_->hide();
  }
}

}  // namespace ninefold::desktop
