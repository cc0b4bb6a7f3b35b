#pragma once

#include <optional>

#include "server/rules/time.hpp"

namespace ninefold::rules {

inline constexpr Millis countdown_length = std::chrono::seconds(3);
/// For all the pauses of one race together.
inline constexpr Millis pause_allowance = std::chrono::minutes(10);

/// Turns a stamp, which is the time since the countdown began, into the clock that racers see:
/// negative in the countdown, and standing still in a pause.
class RaceClock {
public:
  [[nodiscard]] Millis read(Millis stamp) const {
    return paused_at_.value_or(stamp) - countdown_length - paused_for_;
  }
  /// The stamp at which the running clock will show `reading`.
  [[nodiscard]] Millis stamp_of(Millis reading) const {
    return reading + countdown_length + paused_for_;
  }

  void pause(Millis stamp) { paused_at_ = paused_at_.value_or(stamp); }
  void resume(Millis stamp) {
    paused_for_ += stamp - paused_at_.value_or(stamp);
    paused_at_.reset();
  }

  [[nodiscard]] bool paused() const { return paused_at_.has_value(); }
  [[nodiscard]] bool ever_paused() const { return paused() || paused_for_ > Millis::zero(); }
  [[nodiscard]] bool can_pause() const { return paused_for_ < pause_allowance; }
  /// The stamp at which the present pause has used up the allowance.
  [[nodiscard]] Millis pause_ends() const { return *paused_at_ + pause_allowance - paused_for_; }

private:
  std::optional<Millis> paused_at_;
  Millis paused_for_{};
};

}  // namespace ninefold::rules
