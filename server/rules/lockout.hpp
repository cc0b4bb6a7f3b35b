#pragma once

#include "server/rules/time.hpp"

namespace ninefold::rules {

/// What a racer's mistakes cost. Its times are on the race clock.
class Lockout {
public:
  /// A wrong digit or grid: each costs more than the one before.
  void punish_guess(Millis now);
  /// A digit that clashes in plain sight tells the racer nothing, so it stays cheap.
  void punish_slip(Millis now);

  [[nodiscard]] Millis until() const { return until_; }
  [[nodiscard]] int mistakes() const { return guesses_ + slips_; }

private:
  Millis until_{};
  int guesses_ = 0;
  int slips_ = 0;
};

}  // namespace ninefold::rules
