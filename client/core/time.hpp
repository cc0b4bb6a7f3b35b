#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

namespace ninefold::client {

/// A reading of the steady clock. The client's core reads no clock: its caller passes these in.
using Instant = std::chrono::steady_clock::time_point;
using Millis = std::chrono::milliseconds;
/// When to be woken; nothing for never.
using Deadline = std::optional<Instant>;

[[nodiscard]] constexpr Deadline earlier(Deadline a, Deadline b) {
  if (a && b) {
    return std::min(*a, *b);
  }
  return a ? a : b;
}

}  // namespace ninefold::client
