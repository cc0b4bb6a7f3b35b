#pragma once

#include <functional>
#include <span>

#include "client/bot/brain/racer.hpp"
#include "client/bot/cli/credentials.hpp"
#include "client/bot/cli/errand.hpp"

namespace ninefold::bot {

/// One bot on the network. It signs in, registering first if it must, and plays any race in which
/// it has a seat. When it is refused, or cannot get back in for a minute, it fails the errand.
class Bot {
public:
  using Listener = std::function<void(Bot&, const client::Event&, client::Instant)>;

  Bot(Errand& errand, Credentials credentials, const Style& style, Listener listener);

  void start() { session_.start(); }
  /// Signs out if it can, and then calls `done`. The bot does nothing more.
  void retire(std::function<void()> done);

  [[nodiscard]] client::Session& session() { return session_; }
  [[nodiscard]] const client::Session& session() const { return session_; }
  [[nodiscard]] const std::string& name() const { return credentials_.name; }
  /// Online and signed in.
  [[nodiscard]] bool present() const;

private:
  client::Deadline take_turn(std::span<const client::Event> events, client::Instant now);
  void status_changed();
  void sign_in();
  void signed_in(const client::Reply<wire::SignedIn>& reply);
  [[nodiscard]] client::Deadline patience_ends() const;

  Errand& errand_;
  Credentials credentials_;
  Listener listener_;
  client::Session session_;
  Racer racer_;

  bool was_welcomed_ = false;
  bool signing_in_ = false;
  bool retired_ = false;
  /// When the present trouble began, and the last word on it.
  client::Deadline troubled_since_;
  std::string trouble_;
};

}  // namespace ninefold::bot
