#include <climits>

#include "tests/integration/store/store_fixture.hpp"

namespace ninefold::store {
namespace {

// Three races among newcomers: the winners tie, and so do the losers.
class Leaderboards : public StoreFixture {
public:
  Leaderboards() {
    results.store_race(race_of({ann, bob}));
    results.store_race(race_of({member("cy"), di}));
    results.store_race(race_of({robo, member("tin", true)}));
  }

  // Such as "1 ann, 1 cy, of 4, own 3".
  std::string shown(const service::LeaderboardQuery& query) {
    const service::Leaderboard board = results.leaderboard(query);
    std::string text;
    for (const service::LeaderboardRow& row : board.rows) {
      text += std::to_string(row.rank) + " " + row.player.name + ", ";
    }
    text += "of " + std::to_string(board.total);
    return board.own ? text + ", own " + std::to_string(board.own->rank) : text;
  }

  rules::Player ann = member("ann");
  rules::Player bob = member("bob");
  rules::Player di = member("di");
  rules::Player robo = member("robo", true);
};

TEST_F(Leaderboards, EqualRatingsShareARankAndBotsStayOff) {
  EXPECT_EQ(shown({.limit = 10}), "1 ann, 1 cy, 3 bob, 3 di, of 4");
  const service::LeaderboardRow top = results.leaderboard({.limit = 1}).rows.at(0);
  EXPECT_EQ(top.player, accounts.find_login(ann.id).value().player);
  EXPECT_EQ(top.best_time, std::nullopt);
}

TEST_F(Leaderboards, BotsAreRankedWhenAskedFor) {
  EXPECT_EQ(shown({.include_bots = true, .limit = 4, .asker = bob.id}),
            "1 ann, 1 robo, 1 cy, 4 bob, of 6, own 4");
  EXPECT_EQ(shown({.asker = robo.id}), "of 4");
}

TEST_F(Leaderboards, ATieKeepsItsRankAcrossPages) {
  EXPECT_EQ(shown({.offset = 1, .limit = 2}), "1 cy, 3 bob, of 4");
  EXPECT_EQ(shown({.offset = 3, .limit = 2}), "3 di, of 4");
  EXPECT_EQ(shown({.include_bots = true, .offset = 1, .limit = 2}), "1 robo, 1 cy, of 6");
}

TEST_F(Leaderboards, APageOutOfRangeIsEmptyAndANegativeOffsetIsTheTop) {
  EXPECT_EQ(shown({.offset = 4, .limit = 2}), "of 4");
  EXPECT_EQ(shown({.offset = INT64_MAX, .limit = INT_MAX}), "of 4");
  EXPECT_EQ(shown({.limit = -1}), "of 4");
  EXPECT_EQ(shown({.offset = -5, .limit = 1}), "1 ann, of 4");
}

TEST_F(Leaderboards, TheAskerGetsTheirRowOffThePageButOnlyAfterARatedRace) {
  EXPECT_EQ(shown({.limit = 1, .asker = di.id}), "1 ann, of 4, own 3");
  EXPECT_EQ(results.leaderboard({.asker = di.id}).own.value().player.name, "di");

  const rules::Player newcomer = member("ed");
  service::FinishedRace unrated = race_of({newcomer, ann});
  unrated.rated = false;
  results.store_race(unrated);
  EXPECT_EQ(shown({.asker = newcomer.id}), "of 4");
}

TEST_F(Leaderboards, BestTimesRankEachPlayersFastestOnOneKind) {
  service::FinishedRace race = race_of({di, ann});
  race.standings[0].time = rules::Millis(99'999);
  results.store_race(race);
  race = race_of({bob, ann});
  race.kind.level = Level::hard;
  results.store_race(race);

  const PuzzleKind medium;
  EXPECT_EQ(shown({.best_times = medium, .limit = 10, .asker = bob.id}),
            "1 di, 2 ann, 2 cy, 4 bob, of 4, own 4");
  EXPECT_EQ(shown({.best_times = medium, .include_bots = true, .offset = 2, .limit = 3}),
            "2 robo, 2 cy, 5 bob, of 6");
  EXPECT_EQ(shown({.best_times = race.kind, .limit = 10, .asker = di.id}), "1 bob, 2 ann, of 2");
  EXPECT_EQ(shown({.best_times = PuzzleKind{.size = 4}, .limit = 10}), "of 0");
  EXPECT_EQ(results.leaderboard({.best_times = medium, .limit = 1}).rows.at(0).best_time,
            rules::Millis(99'999));
}

}  // namespace
}  // namespace ninefold::store
