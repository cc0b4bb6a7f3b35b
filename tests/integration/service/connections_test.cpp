#include <gmock/gmock.h>

#include "tests/integration/service/harness.hpp"

namespace ninefold::service {
namespace {

using namespace std::string_literals;
using Connections = ServiceTest;

// A Ping whose frame holds exactly `size` bytes, padded with a field that nobody knows.
std::string padded_ping(std::size_t size) {
  std::string payload = "\x08\x63\x1A\x00\xFA\x07"s;
  const std::size_t padding = size - payload.size() - 3;
  payload += {static_cast<char>(padding | 0x80U), static_cast<char>(padding >> 7U | 0x80U),
              static_cast<char>(padding >> 14U)};
  payload.resize(size);
  return std::string{0, static_cast<char>(size >> 16U), static_cast<char>(size >> 8U),
                     static_cast<char>(size)} +
         payload;
}

TEST_F(Connections, AClientThatIsTooOldIsToldSoAndANewerOneIsMetAtOurVersion) {
  Peer& old = open();
  old.hello(0);
  EXPECT_EQ(old.goodbye.code(), wire::Refusal::CLIENT_TOO_OLD);
  EXPECT_THAT(old.goodbye.message(), testing::HasSubstr("too old"));
  EXPECT_EQ(open().hello(7).welcome().protocol_version(), 1U);
}

TEST_F(Connections, AnUnknownRequestIsSurvived) {
  Peer& peer = connect();
  peer.write("\0\0\0\5\x08\x09\xFA\x07\x00"s);
  EXPECT_EQ(code_of(peer.inbox.back()), wire::Refusal::UNKNOWN_REQUEST);
  EXPECT_TRUE(peer.ping().has_pong());
}

TEST_F(Connections, EveryRequestOfTheProtocolHasAHandler) {
  Peer& peer = guest("Ann");
  int known = 0;
  for (unsigned field = 2; field < 128; ++field) {
    const unsigned tag = field << 3U | 2U;
    const std::string body{static_cast<char>(tag | 0x80U), static_cast<char>(tag >> 7U), 0};
    wire::ClientMessage request;
    ASSERT_TRUE(request.ParseFromString(body));
    if (request.body_case() != wire::ClientMessage::BODY_NOT_SET && !request.has_sign_out()) {
      ++known;
      const auto reply = peer.ask([&](auto& message) { message.MergeFrom(request); });
      EXPECT_NE(reply.body_case(), wire::ServerMessage::BODY_NOT_SET) << field;
      EXPECT_NE(code_of(reply), wire::Refusal::UNKNOWN_REQUEST) << field;
    }
  }
  EXPECT_GT(known, 20);
}

TEST_F(Connections, FramesMayBeLargerAfterSignIn) {
  for (const auto& [peer, limit] : {std::pair(&connect(), 4096), std::pair(&guest("Ann"), 65536)}) {
    peer->write(padded_ping(limit));
    EXPECT_TRUE(peer->inbox.back().has_pong());
    peer->write(padded_ping(limit + 1).substr(0, 4));
    EXPECT_EQ(peer->goodbye.code(), wire::Refusal::BAD_FRAME);
  }
}

TEST_F(Connections, TheHelloHasTenSecondsHoweverItTricklesIn) {
  Peer& peer = open();
  runtime.advance(9999ms);
  peer.write("\0"s);
  EXPECT_FALSE(peer.told_to_close);
  runtime.advance(1ms);
  EXPECT_EQ(peer.goodbye.code(), wire::Refusal::TIMED_OUT);
}

TEST_F(Connections, TenSecondsOfSilenceEndOne) {
  Peer& peer = connect();
  wait(30s);
  runtime.advance(9999ms);
  EXPECT_FALSE(peer.told_to_close);
  runtime.advance(1ms);
  EXPECT_TRUE(peer.told_to_close);
}

TEST_F(Connections, MessagesComeInBurstsOf500AndThenFiftyASecond) {
  Peer& peer = connect();
  for (int sent = 1; sent < 500; ++sent) {
    peer.ping();
  }
  runtime.advance(1s);
  for (int sent = 0; sent < 50; ++sent) {
    peer.ping();
  }
  EXPECT_FALSE(peer.told_to_close);
  peer.ping();
  EXPECT_EQ(peer.goodbye.code(), wire::Refusal::TOO_MANY);
}

TEST_F(Connections, OneAddressHasALimitThatATrustedOneLacks) {
  for (int i = 0; i < 128; ++i) {
    ASSERT_FALSE(open("home").told_to_close);
    open();
  }
  EXPECT_FALSE(open().told_to_close);
  Peer& extra = open("home");
  EXPECT_EQ(extra.goodbye.code(), wire::Refusal::TOO_MANY);
  extra.hang_up();
  peers.front().hang_up();
  EXPECT_FALSE(open("home").told_to_close);
}

TEST_F(Connections, EightRequestsMayWaitOnTheDatabase) {
  Peer& peer = guest("Ann");
  const auto history = [&] {
    return peer.ask([](auto& message) { message.mutable_get_history(); });
  };
  runtime.held.insert(Lane::database);
  for (int i = 0; i < 8; ++i) {
    ASSERT_FALSE(history().has_refusal());
  }
  EXPECT_EQ(code_of(history()), wire::Refusal::TOO_MANY);
  runtime.held.erase(Lane::database);
  runtime.advance();
  EXPECT_TRUE(history().has_history());
}

TEST_F(Connections, AFullLaneIsAQuickRefusal) {
  runtime.full.insert(Lane::passwords);
  EXPECT_EQ(code_of(connect().register_as("Ann")), wire::Refusal::UNAVAILABLE);
}

}  // namespace
}  // namespace ninefold::service
