#pragma once

#include <functional>
#include <memory>
#include <span>

#include "client/core/session/session.hpp"

namespace ninefold::bot {

/// One thread's event loop, which carries any number of Sessions over TLS 1.3.
class Network {
public:
  /// The work of a session's owner: it gets the new events, may give commands, and returns when it
  /// next wants a turn.
  using Turn = std::function<client::Deadline(std::span<const client::Event>, client::Instant)>;

  Network();
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;
  ~Network();

  /// Carries out the session's orders from now on. The session must last until `run` returns.
  void drive(client::Session& session, Turn turn);
  void after(client::Millis wait, std::function<void()> action);

  /// Returns after `stop`.
  void run();
  void stop();

private:
  struct Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace ninefold::bot
