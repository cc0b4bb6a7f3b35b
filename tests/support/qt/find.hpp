#pragma once

#include <QWidget>
#include <ostream>

#include "client/desktop/widgets/button.hpp"

/// Lets GoogleTest show a QString as text.
inline void PrintTo(const QString& text, std::ostream* out) {
  *out << '"' << text.toStdString() << '"';
}

namespace ninefold::desktop {

/// The first visible widget of a type that passes `test`, or null. QObject::findChild cannot tell
/// our types apart, as they have no meta-objects.
template <class T, class Test>
T* find_widget(const QWidget& within, const Test& test) {
  for (QWidget* child : within.findChildren<QWidget*>()) {
    if (auto* found = dynamic_cast<T*>(child); found && found->isVisible() && test(*found)) {
      return found;
    }
  }
  return nullptr;
}

template <class T>
T* find_widget(const QWidget& within) {
  return find_widget<T>(within, [](const T&) { return true; });
}

inline Pressable* find_button(const QWidget& within, const QString& label) {
  return find_widget<Pressable>(within,
                                [&](const Pressable& button) { return button.label() == label; });
}

}  // namespace ninefold::desktop
