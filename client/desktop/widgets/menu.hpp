#pragma once

#include <QKeySequence>
#include <QMenu>
#include <functional>

#include "client/desktop/widgets/button.hpp"

namespace ninefold::desktop {

/// A popup menu in the theme's colours, made for one showing. Labels are plain text. Use
/// `addSeparator` between groups, and `setEnabled` on what `add` returns.
class Menu : public QMenu {
public:
  /// It deletes itself once it has closed.
  explicit Menu(QWidget& parent);

  /// `keys` are only shown: add_shortcut makes them work.
  QAction* add(const QString& label, std::function<void()> action, const QKeySequence& keys = {});
  QAction* add_check(const QString& label, bool on, std::function<void(bool on)> switched,
                     const QKeySequence& keys = {});

  /// Opens it under that control, and inside the control's window.
  void open_under(const QWidget& control);

protected:
  void paintEvent(QPaintEvent* event) override;
};

/// A button with a chevron. Each press makes a new menu, which `fill` fills.
class MenuButton : public Button {
public:
  MenuButton(const QString& label, std::function<void(Menu&)> fill, Look look = Look::plain,
             Height height = Height::normal);
};

}  // namespace ninefold::desktop
