#include "server/rules/rating.hpp"

#include <cmath>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace ninefold::rules {
namespace {

auto is_rating(double value, double deviation) {
  return testing::FieldsAre(testing::DoubleNear(value, 0.005),
                            testing::DoubleNear(deviation, 0.005));
}

// With no idle time, the volatility has no effect.
std::vector<Career> race_now(const std::vector<Career>& careers, const std::vector<int>& places) {
  return after_race(careers, places, WallTime());
}

TEST(Rating, MatchesGlickmansExample) {
  const std::vector<Game> games{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}};
  EXPECT_THAT(after_games(after_idling({1500, 200}, 1), games), is_rating(1464.05, 151.52));
}

TEST(Rating, TwoNewcomersMoveApartEqually) {
  const auto after = race_now({{}, {}}, {1, 2});
  EXPECT_THAT(after[0].rating, is_rating(1662.21, 290.23));
  EXPECT_THAT(after[1].rating, is_rating(1337.79, 290.23));
  EXPECT_EQ(after[0].wins, 1);
  EXPECT_EQ(after[1].wins, 0);
  EXPECT_EQ(after[1].races, 1);
}

TEST(Rating, AnUpsetMovesTheLessCertainPlayerMore) {
  const auto after = race_now({{.rating = {1400, 79}}, {.rating = {1550, 110}}}, {1, 2});
  EXPECT_THAT(after[0].rating, is_rating(1422.63, 77.50));
  EXPECT_THAT(after[1].rating, is_rating(1506.32, 105.87));
}

TEST(Rating, ARaceOfFourCountsAsItsPairsAtHalfWeight) {
  const auto after = race_now(std::vector<Career>(4), {1, 2, 3, 4});
  EXPECT_THAT(after[0].rating, is_rating(1710.45, 269.92));
  EXPECT_THAT(after[1].rating, is_rating(1570.15, 269.92));
  EXPECT_THAT(after[2].rating, is_rating(1429.85, 269.92));
  EXPECT_THAT(after[3].rating, is_rating(1289.55, 269.92));
}

TEST(Rating, TheRaceOfFourMatchesTheFiguresForOnePeriodOfVolatility) {
  const Rating grown{1500, std::hypot(350, 0.06 * 173.7178)};
  std::vector<Game> games(3, {.score = 0, .weight = 0.5});
  EXPECT_THAT(after_games(grown, games), is_rating(1289.44, 269.99));
  games[0].score = 1;
  EXPECT_THAT(after_games(grown, games), is_rating(1429.81, 269.99));
  games[1].score = 1;
  EXPECT_THAT(after_games(grown, games), is_rating(1570.19, 269.99));
  games[2].score = 1;
  EXPECT_THAT(after_games(grown, games), is_rating(1710.56, 269.99));
}

TEST(Rating, ATieIsNobodysWin) {
  const auto after = race_now({{}, {}}, {1, 1});
  EXPECT_DOUBLE_EQ(after[0].rating.value, 1500);
  EXPECT_EQ(after[0].wins + after[1].wins, 0);
}

TEST(Rating, DeviationGrowsByTheDayUpToANewcomers) {
  const WallTime then(std::chrono::days(1000));
  const Career career{.rating = {1600, 50}, .last_race = then};
  EXPECT_THAT(career.rating_at(then + std::chrono::days(100)), is_rating(1600, 115.60));
  EXPECT_THAT(career.rating_at(then + std::chrono::days(9000)), is_rating(1600, 350));
  EXPECT_THAT(career.rating_at(then - std::chrono::days(1)), is_rating(1600, 50));
}

}  // namespace
}  // namespace ninefold::rules
