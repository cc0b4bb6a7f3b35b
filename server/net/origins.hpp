#pragma once

#include <set>
#include <string>

#include "engine/result.hpp"

namespace ninefold::net {

/// Decides which peers count as one for the limits by address.
class Origins {
public:
  /// Exempts one IP address from those limits.
  Result<> trust(const std::string& address);

  /// For a peer's IP address: nothing if it is trusted, an IPv4 address however it arrived, or the
  /// /64 around an IPv6 one, since every subscriber has at least that many.
  [[nodiscard]] std::string of(const std::string& address) const;

private:
  std::set<std::string> trusted_;
};

}  // namespace ninefold::net
