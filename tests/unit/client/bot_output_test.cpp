#include <sstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "client/bot/cli/commentary.hpp"
#include "client/bot/cli/reports.hpp"
#include "client/bot/cli/text.hpp"
#include "tests/unit/client/scripted_server.hpp"

namespace ninefold::bot {
namespace {

TEST(BotOutput, PrintableTextKeepsNamesAndLosesWhatSteersATerminal) {
  EXPECT_EQ(printable("Zoë 小林 <b>x</b>'; --"), "Zoë 小林 <b>x</b>'; --");
  EXPECT_EQ(printable("a\x1b[2J\n\u009B\u2028\xC0\x9B\xE5"), "a�[2J������");
}

TEST(BotOutput, ColumnsLineUpUnderWideCharacters) {
  EXPECT_EQ(table({{"小林", "1"}, {"Zoë", "22"}}, "<>"), "  小林   1\n  Zoë   22\n");
}

TEST(BotOutput, StandingsInJsonHaveNullForARacerWhoDidNotFinish) {
  wire::RaceState race;
  race.set_id("\x01\xAB");
  race.set_rated(true);
  race.mutable_result()->set_storage(wire::RaceResult::SAVED);
  wire::Standing& standing = *race.mutable_result()->add_standings();
  standing.mutable_player()->set_name("bot1");
  standing.set_place(2);
  standing.set_rating_after(1337.7912);
  EXPECT_EQ(standings_json(race),
            R"({"race":"01ab","rated":true,"standings":[{"name":"bot1","place":2,"ms":null,)"
            R"("mistakes":0,"rating":1337.79}]})"
            "\n");
}

TEST(BotOutput, PercentilesAreByNearestRank) {
  LoadResult result{.connections = 4};
  for (int ms = 1; ms <= 200; ++ms) {
    result.times.emplace_back(std::chrono::milliseconds(ms));
  }
  EXPECT_EQ(load_json(result),
            R"({"connections":4,"moves":200,"errors":0,"p50_ms":100.0,"p99_ms":198.0})"
            "\n");
}

TEST(BotOutput, OnlyATerminalGetsBarsAndNoNameSteersIt) {
  wire::RaceState state = client::test::running_room().race();
  state.mutable_seats(0)->mutable_player()->set_name("\a");
  state.mutable_seats(0)->mutable_progress()->set_filled("\x06");
  const auto shown_on = [&](system::Screen screen) {
    std::ostringstream out;
    Commentary(out, screen, 1).show(client::Race(state, {}), {});
    return out.str();
  };
  EXPECT_EQ(shown_on(system::Screen::plain),
            "Race 1 of 1: medium 9×9, 3 racers, unrated\n  0:00.0  � 2/4, 小林 0/4, Ann 0/4\n");
  EXPECT_THAT(shown_on(system::Screen::terminal),
              testing::HasSubstr("�     ███████████████░░░░░░░░░░░░░░░   2/4  #1"));
}

}  // namespace
}  // namespace ninefold::bot
