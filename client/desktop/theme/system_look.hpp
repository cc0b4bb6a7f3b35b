#pragma once

#include <QTimer>
#include <functional>
#include <optional>

#include "client/desktop/theme/appearance.hpp"
#include "client/desktop/theme/theme.hpp"

class QDBusConnection;

namespace ninefold::desktop {

/// Follows the desktop's wish for a dark or a high-contrast theme, as its settings portal tells it.
/// Where there is no portal, or no wish, the platform's palette decides.
class SystemLook : public QObject {
public:
  /// Never waits for the portal. `changed` is called when an answer differs from the last.
  SystemLook(const QDBusConnection& bus, std::function<void()> changed);
  /// On the session bus.
  explicit SystemLook(std::function<void()> changed);

  /// Puts the chosen theme in force.
  void apply(Appearance appearance) const;

private:
  void ask(const QDBusConnection& bus);

  std::function<void()> changed_;
  std::optional<Scheme> wish_;
  QTimer news_;  ///< Started by the portal's signal, which only a declared slot can receive.
};

}  // namespace ninefold::desktop
