#pragma once

#include <string>

#include "proto/invite.hpp"
#include "tests/support/child_process.hpp"

namespace ninefold::test {

/// A bad network between a client and a server on 127.0.0.1: proxy.py, run as a child.
class Proxy {
public:
  explicit Proxy(proto::Invite server);

  /// The server's invite, with the proxy's port.
  [[nodiscard]] const proto::Invite& invite() const { return invite_; }

  /// The present connections stay open and carry nothing more. Later ones work.
  void stall() { order("stall"); }
  /// Closes the present connections. Later ones work.
  void cut() { order("cut"); }

private:
  void order(const std::string& word);

  proto::Invite invite_;
  ChildProcess process_;
};

}  // namespace ninefold::test
