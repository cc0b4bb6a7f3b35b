#pragma once

#include <optional>

#include "client/core/time.hpp"

namespace ninefold::client {

/// The time spent on a game. While it runs, it must be given a reading about once a second: it
/// takes a longer silence for a computer that slept, and does not count it.
///
/// On Linux the steady clock itself stands still in a suspend. The rule about silences covers the
/// systems where it does not, a paused virtual machine and a stopped process.
class Stopwatch {
public:
  static constexpr Millis longest_silence{4000};

  explicit Stopwatch(Millis elapsed = {}) : elapsed_(elapsed) {}

  /// As of the last reading.
  [[nodiscard]] Millis elapsed() const { return std::chrono::floor<Millis>(elapsed_); }
  [[nodiscard]] bool running() const { return last_reading_.has_value(); }

  void start(Instant now);
  void advance(Instant now);
  void stop(Instant now);

private:
  Instant::duration elapsed_;
  std::optional<Instant> last_reading_;
};

}  // namespace ninefold::client
