#pragma once

#include <QThreadPool>
#include <functional>

#include "client/core/memory/memory.hpp"
#include "client/desktop/theme/appearance.hpp"
#include "client/desktop/visit/complaint.hpp"
#include "engine/kind.hpp"

namespace ninefold::desktop {

struct Preferences {
  Appearance appearance = Appearance::system;
  bool motion = true;
  Level level = Level::medium;

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// What the desktop keeps between runs: the servers it knows, and the player's preferences. Both
/// are read once. A change shows at once, and reaches the disk from another thread.
class Storage : public QObject {
public:
  /// `settings_file` is an INI file. With no `memory`, no server is remembered.
  Storage(Result<client::Memory> memory, QString settings_file);
  /// Where `ninefold` keeps its settings: under $XDG_CONFIG_HOME.
  [[nodiscard]] static QString standard_settings_file();

  /// `complain` hears of each read or write that failed, also those before this call.
  void on_trouble(Complaint complain);

  [[nodiscard]] const client::Remembered& remembered() const { return remembered_; }
  /// Makes it the last server used.
  void remember(const client::KnownServer& server);

  [[nodiscard]] const Preferences& preferences() const { return preferences_; }
  /// Writes only what differs, so that two windows do not undo each other's choices.
  void prefer(const Preferences& preferences);
  /// For this run only.
  void override_appearance(Appearance appearance) { preferences_.appearance = appearance; }

private:
  void write(std::function<Result<>()> job);

  Result<client::Memory> memory_;
  QString settings_file_;
  client::Remembered remembered_;
  Preferences preferences_;
  QString early_trouble_;
  Complaint complain_ = [](const QString&) {};
  QThreadPool writer_;  ///< One thread, so writes keep their order. Its destructor awaits them.
};

}  // namespace ninefold::desktop
