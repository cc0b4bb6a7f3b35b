#include "client/desktop/window/shortcut_sheet.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <algorithm>
#include <vector>

#include "client/desktop/language/text.hpp"
#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/card.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/reflow.hpp"
#include "client/desktop/widgets/scroller.hpp"
#include "client/desktop/widgets/shortcuts.hpp"

namespace ninefold::desktop {
namespace {

std::vector<Shortcut> shortcuts_on_show(const QWidget& window) {
  std::vector<Shortcut> all;
  for (const QWidget* widget : window.findChildren<QWidget*>()) {
    if (widget->isVisible()) {
      std::ranges::copy(shortcuts_of(*widget), std::back_inserter(all));
    }
  }
  return all;
}

QWidget* shortcut_list(const QString& title, const std::vector<Shortcut>& shortcuts) {
  QBoxLayout* lines = column(8, {caption(title)});
  for (const auto& [keys, what] : shortcuts) {
    auto* keys_label = new Label(keys, Type::strong, &Theme::accent, Label::Flow::wrap);
    Label* what_label = paragraph(what, &Theme::text);
    for (Label* label : {keys_label, what_label}) {
      label->setAlignment(Qt::AlignTop);
    }
    lines->addLayout(columns(8, 160, {{keys_label, 2}, {what_label, 3}}));
  }
  lines->addStretch();
  return group(lines);
}

}  // namespace

ShortcutSheet::ShortcutSheet(QWidget& window)
    : had_focus_(window.focusWidget()),
      close_(new Button(
          Text::tr("Close"), [this] { dismiss(); }, Button::Look::plain, Button::Height::small)) {
  QWidget* everywhere = shortcut_list(Text::tr("Everywhere"), shortcuts_of(window));
  const std::vector<Shortcut> here = shortcuts_on_show(window);
  list_ = new Scroller(here.empty() ? column(0, {everywhere})
                                    : columns(24, 640,
                                              {{shortcut_list(Text::tr("On this page"), here), 5},
                                               {everywhere, 4}}));
  card_ = new Card(column(
      16, {row(12, {{new Label(Text::tr("Shortcuts"), Type::heading), 1}, close_}), {list_, 1}}));
  card_->setParent(this);
  card_->setAttribute(Qt::WA_NoMousePropagation);
  card_->setMaximumWidth(scaled(here.empty() ? 480 : 920));
  setAccessibleName(Text::tr("Keyboard shortcuts"));
  setParent(&window);
  window.installEventFilter(this);
  show();
  cover_window();
  list_->setFocus();
}

void ShortcutSheet::cover_window() {
  setGeometry(parentWidget()->rect());
  const int margin = page_margin(width());
  const int card_width = std::min(width() - 2 * margin, card_->maximumWidth());
  const int list_width = card_width - 2 * Card::usual_padding;
  const int whole = card_->heightForWidth(card_width) - list_->heightForWidth(list_width) +
                    list_->widget()->heightForWidth(list_width);
  card_->resize(card_width, std::min(whole, height() - 2 * margin));
  card_->move(rect().center() - card_->rect().center());
}

void ShortcutSheet::dismiss() {
  if (had_focus_ && had_focus_->isVisible()) {
    had_focus_->setFocus();
  }
  hide();
  deleteLater();
}

bool ShortcutSheet::event(QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride) {
    event->accept();
    return true;
  }
  return QWidget::event(event);
}

bool ShortcutSheet::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize) {
    cover_window();
  }
  return false;
}

bool ShortcutSheet::focusNextPrevChild(bool /*next*/) {
  (close_->hasFocus() ? list_ : close_)->setFocus();
  return true;
}

void ShortcutSheet::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_F1 ||
      event->key() == Qt::Key_Slash) {
    dismiss();
  }
}

void ShortcutSheet::mousePressEvent(QMouseEvent* /*event*/) {
  dismiss();
}

void ShortcutSheet::paintEvent(QPaintEvent* /*event*/) {
  QPainter(this).fillRect(rect(), QColor(0, 0, 0, theme().dark() ? 170 : 90));
}

}  // namespace ninefold::desktop
