#pragma once

#include <optional>
#include <span>
#include <vector>

#include "server/rules/time.hpp"

/// Glicko-2, with the volatility held constant.
namespace ninefold::rules {

struct Rating {
  double value = 1500;
  double deviation = 350;

  friend bool operator==(const Rating&, const Rating&) = default;
};

struct Game {
  Rating opponent;
  double score = 0;  ///< 1 for a win, 0.5 for a tie, 0 for a loss.
  double weight = 1;
};

/// The deviation grows with idle time, up to a newcomer's.
[[nodiscard]] Rating after_idling(Rating rating, double days);
[[nodiscard]] Rating after_games(Rating rating, std::span<const Game> games);

/// What a player's rated races add up to.
struct Career {
  Rating rating;
  int races = 0;
  int wins = 0;
  std::optional<WallTime> last_race;

  [[nodiscard]] bool provisional() const { return races < 5; }
  [[nodiscard]] Rating rating_at(WallTime now) const;

  friend bool operator==(const Career&, const Career&) = default;
};

/// The careers after a race in which `careers[i]` took `places[i]`. A race of n counts as all its
/// pairs, each with the weight 2/n.
[[nodiscard]] std::vector<Career> after_race(std::span<const Career> careers,
                                             std::span<const int> places, WallTime ended_at);

}  // namespace ninefold::rules
