#include "server/net/reach.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>

#include <boost/asio/ip/address.hpp>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

namespace ninefold::net {
namespace {

namespace ip = boost::asio::ip;

bool within(const ip::address& address, const char* network, unsigned prefix_length) {
  const unsigned host_bits = 32 - prefix_length;
  return address.is_v4() && address.to_v4().to_uint() >> host_bits ==
                                ip::make_address_v4(network).to_uint() >> host_bits;
}

bool is_link_local(const ip::address& address) {
  return within(address, "169.254.0.0", 16) || (address.is_v6() && address.to_v6().is_link_local());
}

bool is_private(const ip::address& address) {
  const bool unique_local = address.is_v6() && (address.to_v6().to_bytes()[0] & 0xFEU) == 0xFC;
  return unique_local || is_link_local(address) || within(address, "10.0.0.0", 8) ||
         within(address, "172.16.0.0", 12) || within(address, "192.168.0.0", 16) ||
         within(address, "100.64.0.0", 10);
}

/// Bridges to containers and virtual machines, and tunnels: seldom where the friends are.
bool is_virtual(std::string_view name) {
  constexpr std::array prefixes{"docker", "br-",    "veth", "virbr", "vboxnet", "vmnet",    "lxc",
                                "lxd",    "podman", "cni",  "tun",   "wg",      "tailscale"};
  return std::ranges::any_of(prefixes,
                             [&](const char* prefix) { return name.starts_with(prefix); });
}

Reach reach_of_name(std::string_view name) {
  if (name == "localhost") {
    return Reach::this_machine;
  }
  const bool local = name.find('.') == std::string_view::npos || name.ends_with(".local") ||
                     name.ends_with(".home.arpa") || name.ends_with(".internal");
  return local ? Reach::local_network : Reach::internet;
}

}  // namespace

Reach reach_of(const std::string& host) {
  boost::system::error_code not_numeric;
  const ip::address address = ip::make_address(host, not_numeric);
  if (not_numeric) {
    return reach_of_name(host);
  }
  if (address.is_loopback()) {
    return Reach::this_machine;
  }
  return is_private(address) ? Reach::local_network : Reach::internet;
}

std::vector<Interface> list_interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) {
    return {};
  }
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
  std::vector<Interface> interfaces;
  for (const ifaddrs* entry = first; entry; entry = entry->ifa_next) {
    if (!entry->ifa_addr || (entry->ifa_flags & IFF_RUNNING) == 0) {
      continue;
    }
    const socklen_t length =
        entry->ifa_addr->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
    std::array<char, NI_MAXHOST> text{};
    // This also rejects the entries that hold a hardware address.
    if (getnameinfo(entry->ifa_addr, length, text.data(), text.size(), nullptr, 0,
                    NI_NUMERICHOST) == 0) {
      interfaces.push_back({entry->ifa_name, text.data()});
    }
  }
  return interfaces;
}

std::string reachable_host(const std::string& bound, std::span<const Interface> interfaces) {
  const ip::address listening = ip::make_address(bound);
  if (!listening.is_unspecified()) {
    return bound;
  }
  std::vector<Interface> usable;
  std::ranges::copy_if(interfaces, std::back_inserter(usable), [&](const Interface& interface) {
    const ip::address address = ip::make_address(interface.address);
    return !address.is_loopback() && !is_link_local(address) &&
           (address.is_v4() || listening.is_v6());
  });
  const auto best = std::ranges::min_element(usable, {}, [](const Interface& interface) {
    return std::pair(is_virtual(interface.name), ip::make_address(interface.address).is_v6());
  });
  return best == usable.end() ? "127.0.0.1" : best->address;
}

}  // namespace ninefold::net
