#pragma once

#include <string>
#include <utility>

#include "client/bot/net/network.hpp"
#include "engine/result.hpp"
#include "proto/invite.hpp"

namespace ninefold::bot {

/// One run of a command against one server: its event loop, and how it ends.
class Errand {
public:
  explicit Errand(proto::Invite invite) : invite_(std::move(invite)) {}

  [[nodiscard]] const proto::Invite& invite() const { return invite_; }
  [[nodiscard]] Network& network() { return network_; }

  /// Returns after `succeed` or `fail`, with the first failure.
  Result<> run() {
    network_.run();
    return outcome_;
  }
  void succeed() { network_.stop(); }
  void fail(std::string sentence) {
    if (outcome_) {
      outcome_ = Error{Error::Code::unavailable, std::move(sentence)};
    }
    network_.stop();
  }

private:
  proto::Invite invite_;
  Network network_;
  Result<> outcome_;
};

}  // namespace ninefold::bot
