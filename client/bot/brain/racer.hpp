#pragma once

#include <memory>

#include "client/bot/brain/style.hpp"
#include "client/core/session/session.hpp"

namespace ninefold::bot {

/// Plays every race in which a Session has a seat. Signing in and getting ready are the owner's
/// business; a room bot needs only a Session with `token` and `room_bot`.
///
/// Call `advance` before each `Session::poll`, and wake at the earlier of the two deadlines.
class Racer {
public:
  /// The session must outlive it.
  Racer(client::Session& session, Style style);
  Racer(const Racer&) = delete;
  Racer& operator=(const Racer&) = delete;
  ~Racer();

  /// Makes the move that is due, or thinks one step ahead.
  void advance(client::Instant now);
  /// As of the last `advance`; nothing while it waits for the server.
  [[nodiscard]] client::Deadline next_deadline() const { return deadline_; }

private:
  struct Attempt;

  client::Session& session_;
  Style style_;
  std::unique_ptr<Attempt> attempt_;
  client::Deadline deadline_;
};

}  // namespace ninefold::bot
