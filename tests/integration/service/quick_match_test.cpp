#include "tests/integration/service/harness.hpp"

namespace ninefold::service {
namespace {

using QuickMatching = ServiceTest;

void find_match(Peer& peer, wire::Level level = wire::LEVEL_HARD) {
  peer.ask([&](auto& message) { message.mutable_find_match()->set_level(level); });
}

TEST_F(QuickMatching, APlayerAloneIsOfferedBotsAtOnceAndOthersAfterAWait) {
  Peer& ann = guest("Ann");
  find_match(ann);
  EXPECT_TRUE(ann.match.offer_bots());
  Peer& ben = guest("Ben");
  find_match(ben, wire::LEVEL_EASY);
  wait(14s);
  EXPECT_FALSE(ben.match.offer_bots());
  wait(1s);
  EXPECT_TRUE(ben.match.offer_bots());
}

TEST_F(QuickMatching, TwoSeekersGetARatedRaceInDisguiseThatStartsByItself) {
  Peer& ann = guest("Ann");
  Peer& ben = guest("Ben");
  find_match(ann);
  find_match(ben);
  make_puzzles();
  wait(3s);
  EXPECT_EQ(ann.room.phase(), wire::RoomState::RUNNING);
  EXPECT_TRUE(ann.room.race().rated());
  EXPECT_EQ(ann.room.race().rules().feedback(), wire::FEEDBACK_AT_END);
  EXPECT_NE(ann.room.race().puzzle().givens(), ben.room.race().puzzle().givens());
}

TEST_F(QuickMatching, ASearchEndsOnCancellingEnteringARoomOrLosingTheLink) {
  Peer& cancels = guest("Ann");
  find_match(cancels);
  cancels.ask([](auto& message) { message.mutable_cancel_match(); });
  Peer& hosts = guest("Ben");
  find_match(hosts);
  hosts.create_room();
  Peer& drops = guest("Cy");
  find_match(drops);
  drops.write("\xFF\xFF\xFF\xFF");

  Peer& last = guest("Di");
  find_match(last);
  EXPECT_TRUE(last.match.searching());
  EXPECT_EQ(last.room.code(), "");
}

}  // namespace
}  // namespace ninefold::service
