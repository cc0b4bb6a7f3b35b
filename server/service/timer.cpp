#include "server/service/timer.hpp"

#include <utility>

namespace ninefold::service {

// An alarm that has become too early stays: it rings, finds nothing due, and is set again.
void Timers::arm() {
  if (!queue_.empty() && (!armed_for_ || queue_.begin()->first < *armed_for_)) {
    armed_for_ = queue_.begin()->first;
    runtime_.set_alarm(*armed_for_, [this] { ring(); });
  }
}

void Timers::ring() {
  const rules::Instant rung_at = now();
  while (!queue_.empty() && queue_.begin()->first <= rung_at) {
    Timer& timer = *queue_.begin()->second;
    timer.cancel();
    const std::function<void()> on_time = timer.on_time_;  // It may destroy the timer.
    on_time();
  }
  armed_for_.reset();
  arm();
}

Timer::Timer(Timers& timers, std::function<void()> on_time)
    : timers_(timers), on_time_(std::move(on_time)) {}

void Timer::set(std::optional<rules::Instant> when) {
  if (entry_ && (*entry_)->first == when) {
    return;
  }
  cancel();
  if (when) {
    entry_ = timers_.queue_.emplace(*when, this);
    timers_.arm();
  }
}

void Timer::cancel() {
  if (entry_) {
    timers_.queue_.erase(*entry_);
    entry_.reset();
  }
}

}  // namespace ninefold::service
