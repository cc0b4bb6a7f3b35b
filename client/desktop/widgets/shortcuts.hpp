#pragma once

#include <QKeySequence>
#include <QList>
#include <QString>
#include <functional>
#include <vector>

class QAction;
class QWidget;

/// Keys belong to the widget that they act on. They work, and are on the sheet of shortcuts, while
/// that widget shows. Those in window/window_keys.hpp are taken.
namespace ninefold::desktop {

/// Makes any of `keys` do `action`, wherever the focus is. `what` is its line on the sheet. A
/// shortcut that is disabled is left off the sheet.
QAction* add_shortcut(QWidget& owner, const QList<QKeySequence>& keys, const QString& what,
                      std::function<void()> action);

/// Puts a line on the sheet for keys that the widget reads for itself, such as "Shift+digit".
QAction* describe_keys(QWidget& owner, const QString& keys, const QString& what);

struct Shortcut {
  QString keys;
  QString what;
};

/// Those of `owner` itself, in the order that they were added.
[[nodiscard]] std::vector<Shortcut> shortcuts_of(const QWidget& owner);

}  // namespace ninefold::desktop
