#include "client/desktop/widgets/text_field.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <utility>

#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/shapes.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {

TextField::TextField(const QString& name, std::function<void()> submit) {
  setAccessibleName(name);
  setFrame(false);
  setFixedHeight(grown(40));
  setTextMargins(10, 0, 10, 0);
  QPalette see_through;
  see_through.setColor(QPalette::Base, Qt::transparent);
  setPalette(see_through);
  connect(this, &QLineEdit::returnPressed, this, std::move(submit));
}

bool TextField::event(QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride &&
      static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste) &&
      QGuiApplication::clipboard()->text().contains("ninefold://", Qt::CaseInsensitive)) {
    return false;
  }
  return QLineEdit::event(event);
}

void TextField::paintEvent(QPaintEvent* event) {
  {
    QPainter painter(this);
    draw_box(painter, rect(), control_radius, isEnabled() ? theme().card : theme().window,
             theme().thin_line);
    if (hasFocus()) {
      draw_focus_ring(painter, rect(), control_radius, theme().accent);
    }
  }
  QLineEdit::paintEvent(event);
}

TextField* password_field(const QString& name, std::function<void()> submit) {
  auto* field = new TextField(name, std::move(submit));
  field->setEchoMode(QLineEdit::Password);
  return field;
}

QWidget* captioned(QWidget* control, QWidget* hint) {
  QBoxLayout* stack = column(6, {caption(control->accessibleName()), control});
  if (hint) {
    stack->addWidget(hint);
  }
  return group(stack);
}

}  // namespace ninefold::desktop
