#include "client/desktop/race/racer_summary.hpp"

#include <QStringList>

#include "client/desktop/language/text.hpp"
#include "client/desktop/theme/wording.hpp"
#include "proto/puzzle_messages.hpp"

namespace ninefold::desktop {
namespace {

using Phase = client::Race::Phase;

bool level_with(const client::Race& race, int seat, int other) {
  const wire::Seat& a = race.state().seats(seat);
  const wire::Seat& b = race.state().seats(other);
  if (a.has_finish_ms() || b.has_finish_ms()) {
    return a.has_finish_ms() && b.has_finish_ms() && a.finish_ms() == b.finish_ms();
  }
  if (a.status() == wire::SEAT_STATUS_GAVE_UP || b.status() == wire::SEAT_STATUS_GAVE_UP) {
    return a.status() == b.status();
  }
  return race.filled(seat).size() == race.filled(other).size();
}

int place_of(const client::Race& race, int seat, const std::vector<RacerSummary>& ahead) {
  if (race.phase() == Phase::countdown) {
    return 0;
  }
  for (const wire::Standing& standing : race.state().result().standings()) {
    if (standing.player().id() == race.state().seats(seat).player().id()) {
      return static_cast<int>(standing.place());
    }
  }
  const bool level = !ahead.empty() && level_with(race, seat, ahead.back().seat);
  return level ? ahead.back().place : static_cast<int>(ahead.size()) + 1;
}

QString solving_status(const wire::Seat& seat, int behind, bool judged_at_once) {
  QStringList parts;
  if (const int mistakes = static_cast<int>(seat.progress().mistakes()); mistakes > 0) {
    parts << (judged_at_once ? Text::tr("%n mistake(s)", nullptr, mistakes)
                             : Text::tr("%n wrong grid(s)", nullptr, mistakes));
  }
  if (behind > 0) {
    parts << Text::tr("%n cell(s) behind", nullptr, behind);
  }
  // Of digits that have not been judged, "no mistakes" would promise too much.
  const QString spotless = judged_at_once ? Text::tr("No mistakes") : Text::tr("Solving");
  return parts.empty() ? spotless : parts.join(" · ");
}

void describe(RacerSummary& racer, const client::Race& race, int most_filled, bool online) {
  const wire::Seat& seat = race.state().seats(racer.seat);
  const auto say = [&racer](const QString& status, const QString& brief, Ink ink) {
    racer.status = status;
    racer.brief_status = brief;
    racer.status_ink = ink;
  };
  if (seat.has_finish_ms()) {
    const QString time = clock_text(client::Millis(seat.finish_ms()));
    say(Text::tr("Finished in %1").arg(time), "✓ " + time, &Theme::good);
  } else if (seat.status() == wire::SEAT_STATUS_GAVE_UP) {
    say(Text::tr("Gave up"), Text::tr("Gave up"), &Theme::quiet);
    racer.active = false;
  } else if (seat.status() == wire::SEAT_STATUS_DISCONNECTED ||
             (racer.own() && !online && race.phase() != Phase::over)) {
    say(Text::tr("Connection lost"), Text::tr("Offline"), &Theme::wrong);
    racer.active = false;
  } else if (race.phase() == Phase::over) {
    say(Text::tr("Did not finish"), {}, &Theme::quiet);
  } else if (race.phase() == Phase::countdown) {
    say(Text::tr("Ready"), {}, &Theme::quiet);
  } else if (seat.wants_pause() && race.phase() == Phase::running) {
    say(Text::tr("Asks for a pause"), Text::tr("Pause?"), &Theme::accent);
  } else {
    say(solving_status(seat, most_filled - racer.filled.size(), race.judged_at_once()), {},
        &Theme::quiet);
  }
}

}  // namespace

std::vector<RacerSummary> summarise(const client::Race& race, bool online) {
  const wire::RaceState& state = race.state();
  const std::vector<int> order = race.order();
  std::vector<RacerSummary> racers;
  for (const int index : order) {
    const wire::Seat& seat = state.seats(index);
    RacerSummary racer{.seat = index,
                       .own_seat = race.own_seat().value_or(-1),
                       .place = place_of(race, index, racers),
                       .bot = seat.player().bot(),
                       .size = grid_size(race),
                       .to_fill = static_cast<int>(seat.to_fill()),
                       .filled = race.filled(index)};
    racer.name = racer.own() ? Text::tr("You") : from_utf8(seat.player().name());
    if (race.puzzle() != nullptr && (racer.own() || !state.rules().disguise())) {
      racer.givens = race.puzzle()->givens.filled();
    }
    describe(racer, race, race.filled(order.front()).size(), online);
    racers.push_back(racer);
  }
  return racers;
}

int grid_size(const client::Race& race) {
  if (const Puzzle* puzzle = race.puzzle()) {
    return puzzle->layout.size();
  }
  const Result<PuzzleKind> kind = proto::kind_from(race.state().rules().kind());
  return kind ? kind->size : PuzzleKind().size;
}

}  // namespace ninefold::desktop
