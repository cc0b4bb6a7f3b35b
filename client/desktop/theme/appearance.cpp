#include "client/desktop/theme/appearance.hpp"

#include <QApplication>
#include <QPalette>
#include <algorithm>

#include "client/desktop/theme/theme.hpp"

namespace ninefold::desktop {
namespace {

Scheme system_scheme() {
  // Qt 6.4 tells only through the platform's palette, and an empty one brings that back.
  QApplication::setPalette(QPalette());
  const QPalette platform = QApplication::palette();
  const bool dark =
      platform.window().color().lightness() < platform.windowText().color().lightness() ||
      qEnvironmentVariable("GTK_THEME").contains("dark", Qt::CaseInsensitive);
  return dark ? Scheme::dark : Scheme::light;
}

}  // namespace

std::optional<Appearance> appearance_named(std::string_view word) {
  const auto* found = std::ranges::find(appearance_names, word);
  if (found == appearance_names.end()) {
    return std::nullopt;
  }
  return static_cast<Appearance>(found - appearance_names.begin());
}

void apply_appearance(Appearance appearance) {
  switch (appearance) {
    case Appearance::system: apply_theme(system_scheme()); break;
    case Appearance::light: apply_theme(Scheme::light); break;
    case Appearance::dark: apply_theme(Scheme::dark); break;
    case Appearance::contrast: apply_theme(Scheme::contrast); break;
  }
}

}  // namespace ninefold::desktop
