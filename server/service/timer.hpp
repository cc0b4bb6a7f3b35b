#pragma once

#include <functional>
#include <map>
#include <optional>

#include "server/service/ports/runtime.hpp"

namespace ninefold::service {

class Timer;

/// Shares the runtime's one alarm between any number of timers.
class Timers {
public:
  explicit Timers(Runtime& runtime) : runtime_(runtime) {}

  [[nodiscard]] rules::Instant now() const { return runtime_.now(); }

private:
  friend Timer;
  using Queue = std::multimap<rules::Instant, Timer*>;

  void arm();
  void ring();

  Runtime& runtime_;
  Queue queue_;
  std::optional<rules::Instant> armed_for_;
};

/// Calls a function when its time comes. It cannot fire after its owner is gone, and the function
/// may destroy that owner.
class Timer {
public:
  Timer(Timers& timers, std::function<void()> on_time);
  Timer(const Timer&) = delete;
  Timer& operator=(const Timer&) = delete;
  ~Timer() { cancel(); }

  /// Replaces the time set before. Nothing cancels it.
  void set(std::optional<rules::Instant> when);
  void cancel();
  [[nodiscard]] bool pending() const { return entry_.has_value(); }

private:
  friend Timers;

  Timers& timers_;
  std::function<void()> on_time_;
  std::optional<Timers::Queue::iterator> entry_;
};

}  // namespace ninefold::service
