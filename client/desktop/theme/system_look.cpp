#include "client/desktop/theme/system_look.hpp"

#include <QApplication>
#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QPalette>
#include <utility>

namespace ninefold::desktop {
namespace {

constexpr const char* portal_name = "org.freedesktop.portal.Desktop";
constexpr const char* portal_path = "/org/freedesktop/portal/desktop";
constexpr const char* portal_settings = "org.freedesktop.portal.Settings";
constexpr const char* appearance_group = "org.freedesktop.appearance";
/// Older portals tell of high contrast only here.
constexpr const char* gnome_access_group = "org.gnome.desktop.a11y.interface";

std::optional<Scheme> wish_in(const QDBusMessage& reply) {
  if (reply.signature() != "a{sa{sv}}") {
    return std::nullopt;
  }
  const auto groups = qdbus_cast<QMap<QString, QVariantMap>>(reply.arguments().constFirst());
  if (groups[appearance_group].value("contrast").toUInt() == 1 ||
      groups[gnome_access_group].value("high-contrast").toBool()) {
    return Scheme::contrast;
  }
  switch (groups[appearance_group].value("color-scheme").toUInt()) {
    case 1: return Scheme::dark;
    case 2: return Scheme::light;
    default: return std::nullopt;
  }
}

Scheme platform_scheme() {
  // An empty palette brings the platform's back.
  QApplication::setPalette(QPalette());
  const QPalette platform = QApplication::palette();
  const bool dark =
      platform.window().color().lightness() < platform.windowText().color().lightness() ||
      qEnvironmentVariable("GTK_THEME").contains("dark", Qt::CaseInsensitive);
  return dark ? Scheme::dark : Scheme::light;
}

}  // namespace

SystemLook::SystemLook(const QDBusConnection& bus, std::function<void()> changed)
    : changed_(std::move(changed)) {
  news_.setSingleShot(true);
  news_.callOnTimeout([this, bus] { ask(bus); });
  // Naming the sender would have Qt wait while the bus looks it up.
  QDBusConnection(bus).connect({}, portal_path, portal_settings, "SettingChanged", &news_,
                               SLOT(start()));
  ask(bus);
}

SystemLook::SystemLook(std::function<void()> changed)
    : SystemLook(QDBusConnection::sessionBus(), std::move(changed)) {}

void SystemLook::apply(Appearance appearance) const {
  switch (appearance) {
    case Appearance::system: apply_theme(wish_ ? *wish_ : platform_scheme()); break;
    case Appearance::light: apply_theme(Scheme::light); break;
    case Appearance::dark: apply_theme(Scheme::dark); break;
    case Appearance::contrast: apply_theme(Scheme::contrast); break;
  }
}

void SystemLook::ask(const QDBusConnection& bus) {
  auto question =
      QDBusMessage::createMethodCall(portal_name, portal_path, portal_settings, "ReadAll");
  question << QStringList{appearance_group, gnome_access_group};
  auto* answer = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
  connect(answer, &QDBusPendingCallWatcher::finished, this, [this, answer] {
    answer->deleteLater();
    const std::optional<Scheme> wish = wish_in(answer->reply());
    if (std::exchange(wish_, wish) != wish) {
      changed_();
    }
  });
}

}  // namespace ninefold::desktop
