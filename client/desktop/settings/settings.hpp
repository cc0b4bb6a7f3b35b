#pragma once

#include <QThreadPool>

#include "client/desktop/settings/preferences.hpp"
#include "client/desktop/visit/complaint.hpp"

namespace ninefold::desktop {

/// Keeps the preferences in an INI file, which is read once. A change shows at once, and reaches
/// the disk from another thread.
class Settings : public QObject {
public:
  explicit Settings(QString file);
  /// Where `ninefold` keeps its settings: under $XDG_CONFIG_HOME.
  [[nodiscard]] static QString standard_file();

  /// `complain` hears of the first write that fails.
  void on_trouble(Complaint complain);

  [[nodiscard]] const Preferences& preferences() const { return preferences_; }
  /// Writes only what differs, so that two windows do not undo each other's choices.
  void prefer(const Preferences& preferences);
  /// For this run only.
  void override_appearance(Appearance appearance) { preferences_.appearance = appearance; }

private:
  void report_failure();

  QString file_;
  Preferences preferences_;
  bool failed_ = false;
  Complaint complain_ = [](const QString&) {};
  QThreadPool writer_;  ///< One thread, so writes keep their order. Its destructor awaits them.
};

}  // namespace ninefold::desktop
