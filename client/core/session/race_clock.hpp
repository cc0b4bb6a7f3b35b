#pragma once

#include "client/core/time.hpp"

namespace ninefold::client {

/// The server's race clock, carried forward on the steady clock. It trails the server's by the
/// way of one message, so a lockout that is over here is over there.
class RaceClock {
public:
  [[nodiscard]] Millis at(Instant now) const;
  /// When the clock will show `reading`; nothing while it stands still.
  [[nodiscard]] Deadline when(Millis reading) const;
  [[nodiscard]] bool running() const { return running_; }

  void set(Millis reading, Instant now, bool running);
  /// For a reading that may have been long on its way: it only ever moves the clock forward.
  void catch_up(Millis reading, Instant now);

private:
  Millis reading_{};
  Instant read_at_;
  bool running_ = false;
};

}  // namespace ninefold::client
