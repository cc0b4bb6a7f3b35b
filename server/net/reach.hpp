#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

/// Which address friends should be given, and who can use it. Nothing here sends a packet.
namespace ninefold::net {

enum class Reach : std::uint8_t { this_machine, local_network, internet };

/// A host name counts as on the internet, unless it is reserved for less, as `den.local` is.
[[nodiscard]] Reach reach_of(const std::string& host);

struct Interface {
  std::string name;
  std::string address;
};

/// One entry for each address of each interface that is up.
[[nodiscard]] std::vector<Interface> list_interfaces();

/// The address under which others can reach a socket that is bound to the IP address `bound`. For
/// a wildcard, that is the likeliest of the interfaces, or loopback if there is no network.
[[nodiscard]] std::string reachable_host(const std::string& bound,
                                         std::span<const Interface> interfaces);

}  // namespace ninefold::net
