#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/generator/disguise.hpp"
#include "engine/puzzle.hpp"
#include "server/rules/events.hpp"
#include "server/rules/lockout.hpp"
#include "server/rules/race_clock.hpp"
#include "server/rules/race_rules.hpp"
#include "server/rules/standing.hpp"

namespace ninefold::rules {

/// Bounds a race's memory and its stored record.
inline constexpr int max_commands_per_seat = 5000;

/// A puzzle as the server drew it. The seed and the solution are secret until the race is over.
struct SecretPuzzle {
  Puzzle puzzle;
  Grid solution;
  std::string seed;
};

/// All that a race starts from, random draws included.
struct RaceSetup {
  RaceId id{};
  RaceRules rules;
  SecretPuzzle secret;
  std::vector<Entrant> entrants;
};

/// As the racer sent it: in their disguise, and not yet checked.
struct Move {
  std::uint32_t sequence = 0;
  std::uint32_t cell = 0;
  std::uint32_t digit = 0;  ///< 0 erases.
};
struct GiveUp {};
struct WantPause {
  bool wanted = true;
};
struct SetConnected {
  bool connected = true;
};
/// Only time passes.
struct Tick {};

using RaceAction = std::variant<Tick, Move, GiveUp, WantPause, SetConnected>;

struct RaceCommand {
  Millis stamp{};  ///< Since the countdown began, so that it means the same after a reboot.
  std::size_t seat = 0;
  RaceAction action;
};

/// One racer's place in a race. Its grids are in the original's cells and digits.
struct Seat {
  Entrant entrant;
  std::size_t board = 0;  ///< The index into Race::boards.
  Grid givens;
  Disguise disguise;
  Disguise undisguise;

  Lockout lockout;
  std::map<std::uint32_t, Verdict> verdicts;  ///< By sequence number, for moves that come again.
  int commands = 0;
  std::optional<Millis> finish;
  bool gave_up = false;
  bool connected = true;
  bool wants_pause = false;

  [[nodiscard]] bool racing() const { return !finish && !gave_up; }
  [[nodiscard]] SeatStatus status() const;
  [[nodiscard]] std::uint32_t last_sequence() const {
    return verdicts.empty() ? 0 : verdicts.rbegin()->first;
  }
};

struct Race {
  enum class Phase : std::uint8_t { countdown, running, over };

  explicit Race(RaceSetup setup);

  [[nodiscard]] std::optional<std::size_t> seat_of(PlayerId player) const;
  /// The cells that a seat's board holds beyond its givens.
  [[nodiscard]] CellSet entered(const Seat& seat) const {
    return boards[seat.board].filled() - seat.givens.filled();
  }

  RaceId id;
  RaceRules rules;
  SecretPuzzle secret;
  bool rated;

  std::vector<Seat> seats;
  std::vector<Grid> boards;
  Phase phase = Phase::countdown;
  RaceClock clock;
  Millis closes;  ///< On the race clock. In a race that is over, when it ended.
  /// The commands that took effect. Applied to the same setup, they give the same race.
  std::vector<RaceCommand> log;
};

/// First lets time pass up to the command's stamp, which never goes back.
Events apply(Race& race, const RaceCommand& command);

/// The stamp at which the race next changes by itself.
[[nodiscard]] std::optional<Millis> next_deadline(const Race& race);

}  // namespace ninefold::rules
