#include "server/app/reach_notice.hpp"

#include <fmt/core.h>

#include "server/net/reach.hpp"

namespace ninefold::app {

std::string reach_notice(const proto::Address& listening, const proto::Address& invited) {
  const net::Reach reach = net::reach_of(invited.host);
  if (reach == net::Reach::this_machine) {
    return "Only players on this machine can use the invite.";
  }
  if (net::reach_of(listening.host) == net::Reach::this_machine) {
    return fmt::format("Only this machine can reach the server, unless a tunnel leads {} to {}.",
                       invited.text(), listening.text());
  }
  if (reach == net::Reach::local_network) {
    return fmt::format(
        "Players on this network can reach the server at {}. For others, forward TCP port {} on "
        "the router and give its address with --public.",
        invited.text(), listening.port);
  }
  return fmt::format(
      "Anyone with the invite can reach the server at {}, if that leads through every router and "
      "firewall to TCP port {} here.",
      invited.text(), listening.port);
}

}  // namespace ninefold::app
