#pragma once

#include <QLocalServer>
#include <QString>
#include <chrono>
#include <filesystem>
#include <functional>

/// A link or a file that is opened while a window runs goes to that window. Only windows of the
/// same user, with the same data folder and on the same display, find each other. Both sides need
/// the application object to exist.
namespace ninefold::desktop {

/// Takes what later starts of the program hand over, for as long as it lives. Each window has one.
class HandOverListener {
public:
  /// `open` gets a link as it was given, or the absolute path of a file. It should raise the
  /// window.
  HandOverListener(const std::filesystem::path& data_folder,
                   std::function<void(const QString& argument)> open);

private:
  void serve(QLocalSocket* caller);

  std::function<void(const QString&)> open_;
  QLocalServer server_;
};

/// Offers the program's argument to the running windows, the newest first, and gives each
/// `patience` to answer. False if none has taken it, and the caller should open its own.
[[nodiscard]] bool hand_over(const std::filesystem::path& data_folder, const QString& argument,
                             std::chrono::milliseconds patience = std::chrono::seconds(2));

}  // namespace ninefold::desktop
