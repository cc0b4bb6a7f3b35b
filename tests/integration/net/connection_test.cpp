#include <stdexcept>

#include <gtest/gtest.h>

#include "tests/integration/net/listening.hpp"
#include "tests/support/proxy.hpp"

namespace ninefold::net {
namespace {

using service::Link;

bool echoes(TlsPeer& peer) {
  return peer.write("ping") && peer.read(4) == "ping";
}

TEST(Connection, CarriesBytesInOrderBothWays) {
  const Listening server;
  TlsPeer peer = server.connect();
  std::string sent;
  for (int i = 0; i < 20'000; ++i) {
    sent += std::to_string(i) + ' ';
  }
  ASSERT_TRUE(peer.write(sent));
  EXPECT_TRUE(peer.read(sent.size()) == sent);
}

TEST(Connection, AGoodbyeFromBeforeTheHandshakeArrivesAndNothingAfterIt) {
  const Listening server({.opened = [](Link& link) {
    Listening::say(link, "good");
    Listening::say(link, "bye");
    link.close();
    Listening::say(link, "too late");
  }});
  TlsPeer peer = server.connect();
  EXPECT_EQ(peer.read(), "goodbye");
  EXPECT_TRUE(peer.saw_close_notify());
}

TEST(Connection, TheLastFramesArriveThoughThePeerKeepsSending) {
  const std::string last(max_unsent_bytes, 'x');
  int calls = 0;
  Listening server({.received = [&](Link& link, std::string_view) {
    ++calls;
    Listening::say(link, last);
    link.close();
  }});
  TlsPeer peer = server.connect();
  EXPECT_TRUE(peer.write(std::string(8 * max_unsent_bytes, 'y')));
  EXPECT_EQ(peer.read().size(), last.size());
  EXPECT_TRUE(peer.saw_close_notify());
  server.on_loop([&] { EXPECT_EQ(calls, 1); });
}

TEST(Connection, ClosingEndsThoughOnePeerIsStalledAndOneNeverShakesHands) {
  Listening server;
  const TlsPeer mute(server.address());
  test::Proxy proxy({.address = server.address()});
  TlsPeer stalled(proxy.invite().address);
  ASSERT_TRUE(stalled.shake_hands() && echoes(stalled));
  proxy.stall();

  for (const std::size_t number : {0, 1}) {
    server.with_link(number, &Link::close);
  }
  server.await_idle();
  EXPECT_EQ(server.seen(0).closes, 1);
  EXPECT_EQ(server.seen(1).closes, 1);
}

TEST(Connection, APeerThatLeavesIsReportedOnce) {
  Listening server;
  {
    TlsPeer peer = server.connect();
    ASSERT_TRUE(echoes(peer));
    EXPECT_EQ(server.seen(0).closes, 0);
  }
  server.await_idle();
  EXPECT_EQ(server.seen(0).closes, 1);
}

TEST(Connection, APeerThatNeverReadsIsDroppedWhileOthersGoOn) {
  Listening server;
  const TlsPeer deaf = server.connect();
  TlsPeer other = server.connect();
  const std::string news(max_unsent_bytes / 8, 'n');
  std::size_t sent = 0;
  // The kernel's buffers take some megabytes before the outbox starts to fill.
  for (; server.seen(0).closes == 0 && sent < 64 * max_unsent_bytes; sent += news.size()) {
    server.with_link(0, [&](Link& link) { Listening::say(link, news); });
    ASSERT_TRUE(echoes(other));
  }
  EXPECT_EQ(server.seen(0).closes, 1);
  EXPECT_GT(sent, max_unsent_bytes);
}

TEST(Connection, OneByteOverTheOutboxLimitDropsIt) {
  const Listening server({.received = [](Link& link, std::string_view) {
    Listening::say(link, std::string(max_unsent_bytes, 'x'));
    Listening::say(link, "x");
  }});
  TlsPeer peer = server.connect();
  ASSERT_TRUE(peer.write("go"));
  EXPECT_EQ(peer.read(1), "");
}

TEST(Connection, AFaultInHandlingOneMessageClosesOnlyThatLink) {
  const Listening server({.received = [](Link& link, std::string_view bytes) {
    if (bytes == "fault") {
      throw std::logic_error("a fault that the test provoked");
    }
    Listening::say(link, bytes);
  }});
  TlsPeer unlucky = server.connect();
  TlsPeer other = server.connect();
  ASSERT_TRUE(unlucky.write("fault"));
  EXPECT_EQ(unlucky.read(), "");
  EXPECT_TRUE(echoes(other));
}

}  // namespace
}  // namespace ninefold::net
