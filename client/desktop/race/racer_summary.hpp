#pragma once

#include <QString>
#include <optional>
#include <vector>

#include "client/core/session/race.hpp"
#include "client/desktop/theme/theme.hpp"

namespace ninefold::desktop {

/// What a card says of one racer.
struct RacerSummary {
  int seat = 0;
  int own_seat = -1;  ///< The player's, or -1 for a watcher.
  int place = 0;      ///< Racers who are level share one. 0 in the countdown.
  QString name;
  bool bot = false;
  bool active = true;  ///< Neither gave up nor lost the connection.
  QString status;
  /// For where only a word fits. Empty while the racer is simply solving.
  QString brief_status;
  Ink status_ink = &Theme::quiet;

  int size = 9;
  int to_fill = 0;
  CellSet filled;
  CellSet givens;  ///< Empty where a disguise has put them elsewhere.

  [[nodiscard]] bool own() const { return seat == own_seat; }

  friend bool operator==(const RacerSummary&, const RacerSummary&) = default;
};

/// Leader first. While this client is not `online`, its own racer is the one whose link is lost.
[[nodiscard]] std::vector<RacerSummary> summarise(const client::Race& race, bool online);

/// The side of the race's grid, which is known before its puzzle is.
[[nodiscard]] int grid_size(const client::Race& race);

}  // namespace ninefold::desktop
