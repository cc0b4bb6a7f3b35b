#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

/// Time as the rules see it: values that are passed in, never read from a clock.
namespace ninefold::rules {

using Millis = std::chrono::milliseconds;
/// A reading of this process's steady clock. It is never stored or sent.
using Instant = std::chrono::time_point<std::chrono::steady_clock, Millis>;
/// A date. It dates results and tokens, and never times a race.
using WallTime = std::chrono::sys_time<Millis>;

/// The sooner of two deadlines, either of which may be absent.
template <class Time>
[[nodiscard]] std::optional<Time> sooner(std::optional<Time> a, std::optional<Time> b) {
  if (a && b) {
    return std::min(*a, *b);
  }
  return a ? a : b;
}

}  // namespace ninefold::rules
