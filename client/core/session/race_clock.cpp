#include "client/core/session/race_clock.hpp"

namespace ninefold::client {

Millis RaceClock::at(Instant now) const {
  return running_ ? reading_ + std::chrono::floor<Millis>(now - read_at_) : reading_;
}

Deadline RaceClock::when(Millis reading) const {
  return running_ ? Deadline(read_at_ + (reading - reading_)) : std::nullopt;
}

void RaceClock::set(Millis reading, Instant now, bool running) {
  reading_ = reading;
  read_at_ = now;
  running_ = running;
}

void RaceClock::catch_up(Millis reading, Instant now) {
  if (running_ && reading > at(now)) {
    set(reading, now, true);
  }
}

}  // namespace ninefold::client
