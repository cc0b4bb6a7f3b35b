#pragma once

#include <QTimer>
#include <functional>
#include <optional>
#include <vector>

#include "client/bot/brain/racer.hpp"
#include "client/core/session/session.hpp"
#include "client/desktop/link/tls_link.hpp"

namespace ninefold::desktop {

/// A Session that runs on this thread's event loop, and connects as soon as that turns. Its one
/// timer wakes it only when the session has something due.
class Connection {
public:
  using Events = std::vector<client::Event>;

  /// For a person. `listener` is called after each turn of the session, even one with no events,
  /// and must not destroy the connection.
  Connection(client::SessionOptions options, std::function<void(const Events&)> listener);
  /// For a bot, which plays by itself.
  Connection(client::SessionOptions options, const bot::Style& style);

  [[nodiscard]] client::Session& session() { return session_; }
  [[nodiscard]] const client::Session& session() const { return session_; }

private:
  void turn();

  client::Session session_;
  std::function<void(const Events&)> listener_;
  std::optional<bot::Racer> bot_;
  QTimer alarm_;
  TlsLink link_;
};

}  // namespace ninefold::desktop
