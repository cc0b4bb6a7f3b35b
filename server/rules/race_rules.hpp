#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "engine/kind.hpp"
#include "server/rules/player.hpp"
#include "server/rules/time.hpp"

namespace ninefold::rules {

/// When a racer learns that a digit is wrong.
enum class Feedback : std::uint8_t { at_once, at_end };

inline constexpr int max_time_factor = 4;

/// What a room's host chooses.
struct RaceRules {
  PuzzleKind kind;
  Feedback feedback = Feedback::at_once;
  bool disguise = false;
  int time_factor = 1;
  bool hints = false;  ///< Every racer may use hints and automatic candidates.

  /// The defaults for a kind of puzzle.
  static RaceRules standard(PuzzleKind kind);

  /// When a race that nobody finishes ends.
  [[nodiscard]] Millis time_limit() const;
  /// When the standings close, once someone has finished in `time`.
  [[nodiscard]] Millis limit_after_finish(Millis time) const;

  friend bool operator==(const RaceRules&, const RaceRules&) = default;
};

/// One who takes a seat in a race.
struct Entrant {
  Player player;
  bool room_bot = false;
  std::uint64_t disguise_seed = 0;
};

enum class Unrated : std::uint8_t { hints, kind, feedback, time_limits, bots, alone };

/// Nothing for a race that is rated.
[[nodiscard]] std::optional<Unrated> why_unrated(const RaceRules& rules,
                                                 std::span<const Entrant> entrants);

}  // namespace ninefold::rules
