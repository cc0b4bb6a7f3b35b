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

  /// Without room, the racers' cards are out of sight, and it tells how far the player and their
  /// best rival have come.
  void set_roomy(bool roomy);

private:
  Label* clock_;
  Label* place_;
  Label* field_;
  Label* time_left_;
  Label* own_;
  Label* rival_;
  QWidget* duel_;
};

}  // namespace ninefold::desktop
