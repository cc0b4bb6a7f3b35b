#pragma once

#include <string>
#include <vector>

#include "client/core/session/race.hpp"

namespace ninefold::desktop {

/// How each racer's grid filled up, as far as this program saw it.
class RaceTrace {
public:
  struct Point {
    client::Millis time{};
    int filled = 0;
  };

  /// Notes what has changed. Another race begins a new trace.
  void follow(const client::Race& race);

  /// Whether the program saw this race before it was over.
  [[nodiscard]] bool witnessed(const client::Race& race) const { return race.id() == race_id_; }
  /// A line for each seat, from the start.
  [[nodiscard]] const std::vector<std::vector<Point>>& lines() const { return lines_; }

private:
  std::string race_id_;
  std::vector<std::vector<Point>> lines_;
};

}  // namespace ninefold::desktop
