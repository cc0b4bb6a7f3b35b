#pragma once

#include <QWidget>
#include <vector>

#include "client/desktop/race/racer_summary.hpp"

namespace ninefold::desktop {

class Label;

/// The clock, the player's place and, when the end is near, the time left.
class Scoreboard : public QWidget {
public:
  Scoreboard();

  void show_race(const client::Race& race, const std::vector<RacerSummary>& racers,
                 client::Instant now);

private:
  Label* clock_;
  Label* place_;
  Label* field_;
  Label* time_left_;
};

}  // namespace ninefold::desktop
