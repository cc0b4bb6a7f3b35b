#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/integration/net/listening.hpp"
#include "tests/support/test_server.hpp"

namespace ninefold::net {
namespace {

TEST(Listener, RefusesTls12) {
  Listening server;
  EXPECT_FALSE(TlsPeer(server.address(), TLS1_2_VERSION).shake_hands());
  server.await_idle();
  EXPECT_EQ(server.seen(0).closes, 1);
  EXPECT_TRUE(TlsPeer(server.address(), TLS1_3_VERSION).shake_hands());
}

TEST(Listener, NamesTheOriginOfAPeer) {
  Listening server;
  const TlsPeer peer = server.connect();
  EXPECT_EQ(server.seen(0).origin, "127.0.0.1");
}

TEST(Listener, ServesIpv6) {
  const proto::Address loopback{"::1", 0};
  if (EventLoop loop; !Listener::bind(loop, loopback)) {
    GTEST_SKIP() << "This machine has no IPv6 loopback.";
  }
  Listening server({}, loopback);
  const TlsPeer peer = server.connect();
  EXPECT_EQ(server.seen(0).origin, "::/64");
}

TEST(Listener, TakesAHostName) {
  const Listening server({}, {"localhost", 0});
  EXPECT_THAT(server.address().host, testing::AnyOf("127.0.0.1", "::1"));
}

TEST(Listener, SaysThatAPortIsInUse) {
  const Listening first;
  EventLoop loop;
  const auto second = Listener::bind(loop, first.address());
  ASSERT_FALSE(second);
  EXPECT_THAT(second.error().message,
              testing::HasSubstr(first.address().text() + ": the port is already in use"));
}

TEST(Listener, OnceStoppedItFreesThePortAndKeepsItsLinks) {
  Listening server;
  TlsPeer peer = server.connect();
  server.stop_listening();
  EventLoop loop;
  EXPECT_TRUE(Listener::bind(loop, server.address()));
  ASSERT_TRUE(peer.write("still here"));
  EXPECT_EQ(peer.read(10), "still here");
}

TEST(Identity, ThePinFollowsTheKey) {
  const std::string key = new_identity_key();
  EXPECT_EQ(Identity::from_key(key)->pin(), Identity::from_key(key)->pin());
  EXPECT_NE(Identity::from_key(key)->pin(), Identity::from_key(new_identity_key())->pin());
}

TEST(Identity, ARestartedServerHasTheSameInvite) {
  test::TestServer server;
  const std::string link = server.invite().link();
  server.restart();
  EXPECT_EQ(server.invite().link(), link);
  EXPECT_TRUE(TlsPeer(server.invite().address).shake_hands());
  EXPECT_EQ(server.stop(), 0);
}

TEST(Identity, ADamagedKeyIsRefused) {
  EXPECT_FALSE(Identity::from_key(""));
  EXPECT_FALSE(Identity::from_key(new_identity_key().substr(0, 100)));
}

}  // namespace
}  // namespace ninefold::net
