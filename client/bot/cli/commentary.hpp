#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "client/bot/cli/system.hpp"
#include "client/core/session/race.hpp"

namespace ninefold::bot {

/// Shows races as they go: bars that are redrawn in place on a terminal, and a few lines elsewhere.
class Commentary {
public:
  Commentary(std::ostream& out, system::Screen screen, int races)
      : out_(out), screen_(screen), races_(races) {}

  void show(const client::Race& race, client::Instant now);
  /// Leaves the last picture on the screen, for the standings to follow.
  void end_race();
  /// A line that stays, above the bars.
  void say(const std::string& sentence);

private:
  void draw(const client::Race& race, client::Instant now);
  void narrate(const client::Race& race, client::Instant now);
  [[nodiscard]] std::string rewind() const;

  std::ostream& out_;
  system::Screen screen_;
  int races_;
  int races_ended_ = 0;
  std::string race_id_;
  std::string picture_;
  int quarters_told_ = 0;
  std::vector<bool> finish_told_;
};

}  // namespace ninefold::bot
