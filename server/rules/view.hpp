#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/rules/race.hpp"

/// The one place that decides what each audience may see of a race. Messages are made from views,
/// never from a Race.
namespace ninefold::rules {

/// What everyone may know of a racer's moves.
struct Progress {
  std::size_t seat = 0;
  CellSet filled;  ///< On the racer's own grid, so that under disguise it points to nothing.
  int mistakes = 0;
  Millis clock{};
};

struct SeatView {
  Player player;
  SeatStatus status{};
  Progress progress;
  int to_fill = 0;
  std::optional<Millis> finish;
  bool wants_pause = false;
};

struct OwnSeatView {
  std::size_t seat = 0;
  Grid entries;
  std::uint32_t sequence = 0;
  Millis locked_until{};
};

struct ResultView {
  std::vector<Standing> standings;
  Grid solution;
  std::string seed;
};

struct RaceView {
  RaceId id{};
  RaceRules rules;
  bool rated = false;
  Millis clock{};
  bool paused = false;
  Millis closes{};
  std::vector<SeatView> seats;
  std::optional<Puzzle> puzzle;      ///< From the start on.
  std::optional<OwnSeatView> own;    ///< For a racer.
  std::optional<ResultView> result;  ///< Once the race is over for everyone.
};

/// The race clock, which stops when the race ends.
[[nodiscard]] Millis clock_of(const Race& race, Millis stamp);
[[nodiscard]] Progress progress_of(const Race& race, std::size_t seat, Millis stamp);
[[nodiscard]] RaceView view_for(const Race& race, PlayerId viewer, Millis stamp);

}  // namespace ninefold::rules
