#pragma once

#include <QTimer>
#include <functional>
#include <optional>

#include "client/core/saves/sync.hpp"

namespace ninefold::desktop {

class Visit;

/// Runs a Sync on this thread's event loop, for whoever is signed in with a password.
class Courier {
public:
  using Disk = decltype(client::Sync::Hooks::on_disk);

  /// `saves` is kept current by its owner, who then calls `advance`. `changed` is called when
  /// anything below has.
  Courier(const std::optional<client::SaveList>& saves, Disk disk, std::function<void()> changed);

  /// See SavedGames::follow.
  void follow(Visit* visit);
  void advance();
  void hurry();

  /// The account that saves travel with, if any.
  [[nodiscard]] std::optional<client::Owner> owner() const;
  /// Whether the player is a guest, who must register first.
  [[nodiscard]] bool guest() const { return guest_; }
  [[nodiscard]] const client::SyncStatus& status() const { return status_; }
  /// Whether waiting would get more done.
  [[nodiscard]] bool sending() const { return sync_ && sync_->busy(); }

private:
  const std::optional<client::SaveList>& saves_;
  Disk disk_;
  std::function<void()> changed_;
  std::optional<client::Sync> sync_;
  client::SyncStatus status_;
  bool guest_ = false;
  QTimer alarm_;
};

}  // namespace ninefold::desktop
