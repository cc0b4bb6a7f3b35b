#include "server/service/messages/record.hpp"

#include <fstream>
#include <sstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "proto/record.pb.h"
#include "server/rules/ranking.hpp"
#include "tests/unit/server/sample_race.hpp"

namespace ninefold::service {
namespace {

using namespace std::chrono_literals;

// Every kind of command, under disguise.
rules::Race eventful_race() {
  rules::SampleRace sample({.disguise = true}, 4);
  sample.at(2s);
  sample.guess(0);
  for (const std::size_t seat : {0, 1, 2, 3}) {
    sample.act(seat, rules::WantPause{});
  }
  sample.wait(30s);
  sample.act(1, rules::WantPause{false});
  sample.at(90s);
  sample.solve(0);
  sample.solve(1, 4);
  sample.act(2, rules::GiveUp{});
  sample.act(3, rules::SetConnected{false});
  sample.wait(1h);
  return sample.race;
}

void expect_the_eventful_result(const rules::Race& race) {
  EXPECT_EQ(race.phase, rules::Race::Phase::over);
  EXPECT_EQ(race.closes, 180s);
  const auto table = rules::standings(race);
  ASSERT_EQ(table.size(), 4U);
  EXPECT_EQ(table[0].time, 90s);
  EXPECT_EQ(table[0].mistakes, 1);
  EXPECT_EQ(table[1].right, table[1].to_fill - 4);
  EXPECT_EQ(table[2].status, rules::SeatStatus::gave_up);
  EXPECT_EQ(table[3].status, rules::SeatStatus::disconnected);
}

TEST(Record, ReplaysToTheSameRace) {
  const std::string record = write_record(eventful_race());
  const auto replayed = replay_record(record);
  expect_the_eventful_result(*replayed);
  EXPECT_EQ(write_record(*replayed), record);
}

TEST(Record, KeepsThatHintsWereAllowed) {
  const auto replayed = replay_record(write_record(rules::SampleRace({.hints = true}).race));
  EXPECT_TRUE(replayed->rules.hints);
  EXPECT_FALSE(replayed->rated);
}

TEST(Record, TheSampleOfVersionOneReplaysWhole) {
  std::ostringstream bytes;
  bytes
      << std::ifstream(NINEFOLD_SOURCE "/tests/compat/race-record-1.pb", std::ios::binary).rdbuf();
  expect_the_eventful_result(*replay_record(bytes.str()));
}

TEST(Record, ADamagedOrNewerOneIsRefused) {
  wire::RaceRecord record;
  ASSERT_TRUE(record.ParseFromString(write_record(eventful_race())));
  record.mutable_commands(3)->set_seat(4);
  EXPECT_THAT(replay_record(record.SerializeAsString()).error().message,
              testing::HasSubstr("damaged"));
  record.set_version(2);
  EXPECT_THAT(replay_record(record.SerializeAsString()).error().message,
              testing::HasSubstr("newer"));
}

}  // namespace
}  // namespace ninefold::service
