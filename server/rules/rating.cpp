#include "server/rules/rating.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numbers>

namespace ninefold::rules {
namespace {

// Rating points in one unit of Glicko-2's internal scale.
constexpr double scale = 400 / std::numbers::ln10;
constexpr double volatility = 0.06;

// Glickman's g: a result against an uncertain opponent says less.
double reliability(Rating opponent) {
  const double phi = opponent.deviation / scale;
  return 1 / std::sqrt(1 + 3 * phi * phi / (std::numbers::pi * std::numbers::pi));
}

double score_of(int place, int other_place) {
  if (place == other_place) {
    return 0.5;
  }
  return place < other_place ? 1 : 0;
}

}  // namespace

Rating after_idling(Rating rating, double days) {
  const double grown = std::hypot(rating.deviation, volatility * scale * std::sqrt(days));
  return {rating.value, std::min(grown, Rating().deviation)};
}

Rating after_games(Rating rating, std::span<const Game> games) {
  double precision = std::pow(scale / rating.deviation, 2);
  double surprise = 0;
  for (const Game& game : games) {
    const double g = reliability(game.opponent);
    const double expected = 1 / (1 + std::exp(-g * (rating.value - game.opponent.value) / scale));
    precision += game.weight * g * g * expected * (1 - expected);
    surprise += game.weight * g * (game.score - expected);
  }
  return {rating.value + scale * surprise / precision, scale / std::sqrt(precision)};
}

Rating Career::rating_at(WallTime now) const {
  using Days = std::chrono::duration<double, std::chrono::days::period>;
  // A wall clock that was set back counts as no time at all.
  return after_idling(rating, std::max(Days(now - last_race.value_or(now)).count(), 0.0));
}

std::vector<Career> after_race(std::span<const Career> careers, std::span<const int> places,
                               WallTime ended_at) {
  assert(careers.size() == places.size());
  const double weight = 2 / static_cast<double>(careers.size());
  std::vector<Career> after;
  for (std::size_t i = 0; i < careers.size(); ++i) {
    std::vector<Game> games;
    for (std::size_t other = 0; other < careers.size(); ++other) {
      if (other != i) {
        games.push_back(
            {careers[other].rating_at(ended_at), score_of(places[i], places[other]), weight});
      }
    }
    const bool won = std::ranges::all_of(games, [](const Game& game) { return game.score == 1; });
    after.push_back({.rating = after_games(careers[i].rating_at(ended_at), games),
                     .races = careers[i].races + 1,
                     .wins = careers[i].wins + (won ? 1 : 0),
                     .last_race = ended_at});
  }
  return after;
}

}  // namespace ninefold::rules
