#include "client/desktop/saves/courier.hpp"

#include <algorithm>
#include <utility>

#include "client/desktop/visit/visit.hpp"

namespace ninefold::desktop {

Courier::Courier(const std::optional<client::SaveList>& saves, Disk disk,
                 std::function<void()> changed)
    : saves_(saves), disk_(std::move(disk)), changed_(std::move(changed)) {
  alarm_.setSingleShot(true);
  alarm_.setTimerType(Qt::PreciseTimer);
  alarm_.callOnTimeout([this] { advance(); });
}

void Courier::follow(Visit* visit) {
  const wire::Player* player = visit ? visit->session().player() : nullptr;
  std::optional<client::Owner> present;
  if (player && !player->guest() && !player->bot()) {
    present = {visit->server().pin, player->id(), visit->session().server().server_name(),
               player->name()};
  }
  const bool was_guest = std::exchange(guest_, player != nullptr && !present);
  const bool other_account = present != owner();
  if (other_account) {
    sync_.reset();
    status_ = {};
    if (present) {
      sync_.emplace(visit->session(), *present, client::Sync::Hooks{disk_, [this] { advance(); }});
    }
  }
  advance();
  if (other_account || was_guest != guest_) {
    changed_();
  }
}

void Courier::advance() {
  alarm_.stop();
  if (!sync_ || !saves_) {
    return;
  }
  const client::Instant now = client::Instant::clock::now();
  sync_->advance(*saves_, now);
  if (const client::Deadline due = sync_->next_deadline()) {
    alarm_.start(std::chrono::ceil<client::Millis>(std::max(*due, now) - now));
  }
  if (const client::SyncStatus before = std::exchange(status_, sync_->status());
      before != status_) {
    changed_();
  }
}

void Courier::hurry() {
  if (sync_) {
    sync_->hurry();
  }
}

std::optional<client::Owner> Courier::owner() const {
  return sync_ ? std::optional(sync_->owner()) : std::nullopt;
}

}  // namespace ninefold::desktop
