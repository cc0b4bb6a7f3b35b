#include "client/desktop/visit/race_trace.hpp"

#include <algorithm>

namespace ninefold::desktop {

void RaceTrace::follow(const client::Race& race) {
  const auto& seats = race.state().seats();
  if (!witnessed(race)) {
    lines_.clear();
    if (race.phase() == client::Race::Phase::over) {
      return;
    }
    race_id_ = race.id();
  }
  lines_.resize(seats.size(), {Point{}});

  for (int seat = 0; seat < seats.size(); ++seat) {
    std::vector<Point>& line = lines_[seat];
    const int filled = race.filled(seat).size();
    if (filled != line.back().filled) {
      const client::Millis time(seats[seat].has_finish_ms() ? seats[seat].finish_ms()
                                                            : seats[seat].progress().clock_ms());
      line.push_back({.time = std::max(time, line.back().time), .filled = filled});
    }
  }
}

}  // namespace ninefold::desktop
