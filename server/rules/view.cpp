#include "server/rules/view.hpp"

#include "server/rules/ranking.hpp"

namespace ninefold::rules {
namespace {

Grid entries_of(const Race& race, const Seat& seat) {
  Grid entries(seat.givens.size());
  for (const Cell cell : race.entered(seat)) {
    entries.set(cell, race.boards[seat.board][cell]);
  }
  return seat.disguise(entries);
}

}  // namespace

Millis clock_of(const Race& race, Millis stamp) {
  return race.phase == Race::Phase::over ? race.closes : race.clock.read(stamp);
}

Progress progress_of(const Race& race, std::size_t seat, Millis stamp) {
  const Seat& racer = race.seats[seat];
  return {.seat = seat,
          .filled = racer.disguise(race.entered(racer)),
          .mistakes = racer.lockout.mistakes(),
          .clock = clock_of(race, stamp)};
}

RaceView view_for(const Race& race, PlayerId viewer, Millis stamp) {
  const bool started = race.phase != Race::Phase::countdown;
  RaceView view{.id = race.id,
                .rules = race.rules,
                .rated = race.rated,
                .clock = clock_of(race, stamp),
                .paused = race.clock.paused(),
                .closes = race.closes};
  for (std::size_t i = 0; i < race.seats.size(); ++i) {
    const Seat& seat = race.seats[i];
    view.seats.push_back({.player = seat.entrant.player,
                          .status = seat.status(),
                          .progress = progress_of(race, i, stamp),
                          .to_fill = started ? seat.givens.blanks().size() : 0,
                          .finish = seat.finish,
                          .wants_pause = seat.wants_pause});
  }

  Puzzle puzzle = race.secret.puzzle;
  Disguise disguise;
  if (const auto index = race.seat_of(viewer)) {
    const Seat& seat = race.seats[*index];
    puzzle.givens = seat.givens;
    disguise = seat.disguise;
    view.own = OwnSeatView{.seat = *index,
                           .entries = started ? entries_of(race, seat) : Grid(),
                           .sequence = seat.last_sequence(),
                           .locked_until = seat.lockout.until()};
  }
  if (started) {
    view.puzzle = disguise(puzzle);
  }
  if (race.phase == Race::Phase::over) {
    view.result = ResultView{standings(race), disguise(race.secret.solution), race.secret.seed};
  }
  return view;
}

}  // namespace ninefold::rules
