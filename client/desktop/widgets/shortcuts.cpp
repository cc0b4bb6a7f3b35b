#include "client/desktop/widgets/shortcuts.hpp"

#include <QAction>
#include <QWidget>
#include <utility>

namespace ninefold::desktop {
namespace {

constexpr const char* keys_property = "ninefold.keys";

}  // namespace

QAction* add_shortcut(QWidget& owner, const QList<QKeySequence>& keys, const QString& what,
                      std::function<void()> action) {
  QStringList names;
  for (const QKeySequence& key : keys) {
    names << key.toString(QKeySequence::NativeText);
  }
  QAction* shortcut = describe_keys(owner, names.join("  ·  "), what);
  shortcut->setShortcuts(keys);
  QObject::connect(shortcut, &QAction::triggered, &owner, std::move(action));
  return shortcut;
}

QAction* describe_keys(QWidget& owner, const QString& keys, const QString& what) {
  auto* line = new QAction(what, &owner);
  line->setProperty(keys_property, keys);
  owner.addAction(line);
  return line;
}

std::vector<Shortcut> shortcuts_of(const QWidget& owner) {
  std::vector<Shortcut> all;
  for (const QAction* action : owner.actions()) {
    if (const QVariant keys = action->property(keys_property);
        keys.isValid() && action->isEnabled()) {
      all.push_back({.keys = keys.toString(), .what = action->text()});
    }
  }
  return all;
}

}  // namespace ninefold::desktop
