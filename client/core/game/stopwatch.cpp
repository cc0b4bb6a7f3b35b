#include "client/core/game/stopwatch.hpp"

#include <utility>

namespace ninefold::client {

void Stopwatch::start(Instant now) {
  advance(now);
  last_reading_ = now;
}

void Stopwatch::advance(Instant now) {
  if (!running()) {
    return;
  }
  const Instant::duration passed = now - std::exchange(*last_reading_, now);
  if (passed > Instant::duration::zero() && passed <= longest_silence) {
    elapsed_ += passed;
  }
}

void Stopwatch::stop(Instant now) {
  advance(now);
  last_reading_.reset();
}

}  // namespace ninefold::client
