#pragma once

#include <QThreadPool>
#include <functional>

#include "client/core/memory/memory.hpp"
#include "client/desktop/visit/complaint.hpp"

namespace ninefold::desktop {

/// The servers that the desktop knows, which are read once. A change shows at once, and reaches the
/// disk from another thread.
class Storage : public QObject {
public:
  /// With no `memory`, no server is remembered.
  explicit Storage(Result<client::Memory> memory);

  /// `complain` hears of each read or write that failed, also those before this call.
  void on_trouble(Complaint complain);

  [[nodiscard]] const client::Remembered& remembered() const { return remembered_; }
  /// Makes it the last server used.
  void remember(const client::KnownServer& server);

private:
  void write(std::function<Result<>()> job);

  Result<client::Memory> memory_;
  client::Remembered remembered_;
  QString early_trouble_;
  Complaint complain_ = [](const QString&) {};
  QThreadPool writer_;  ///< One thread, so writes keep their order. Its destructor awaits them.
};

}  // namespace ninefold::desktop
