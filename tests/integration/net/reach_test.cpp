#include "server/net/reach.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace ninefold::net {
namespace {

TEST(Reach, FollowsFromTheAddress) {
  for (const char* host : {"127.0.0.1", "::1", "localhost"}) {
    EXPECT_EQ(reach_of(host), Reach::this_machine) << host;
  }
  for (const char* host :
       {"10.1.2.3", "172.31.0.1", "192.168.1.2", "fd12::1", "den.local", "den"}) {
    EXPECT_EQ(reach_of(host), Reach::local_network) << host;
  }
  for (const char* host : {"172.32.0.1", "203.0.113.9", "2001:db8::1", "example.org"}) {
    EXPECT_EQ(reach_of(host), Reach::internet) << host;
  }
}

TEST(Reach, AWildcardStandsForTheRealNetworkAndIpv4First) {
  const std::vector<Interface> laptop{{"lo", "127.0.0.1"},
                                      {"docker0", "172.17.0.1"},
                                      {"wlan0", "2001:db8::5"},
                                      {"wlan0", "192.168.1.5"}};
  EXPECT_EQ(reachable_host("::", laptop), "192.168.1.5");
  EXPECT_EQ(reachable_host("0.0.0.0", laptop), "192.168.1.5");
  EXPECT_EQ(reachable_host("172.17.0.1", laptop), "172.17.0.1");
}

TEST(Reach, OnlyAnAddressThatIsServedIsOffered) {
  const std::vector<Interface> ipv6_only{{"eth0", "fe80::5%1"}, {"eth0", "2001:db8::5"}};
  EXPECT_EQ(reachable_host("::", ipv6_only), "2001:db8::5");
  EXPECT_EQ(reachable_host("0.0.0.0", ipv6_only), "127.0.0.1");
}

TEST(Reach, ThisMachinesInterfacesIncludeLoopback) {
  EXPECT_THAT(list_interfaces(),
              testing::Contains(testing::Field(&Interface::address, "127.0.0.1")));
}

}  // namespace
}  // namespace ninefold::net
