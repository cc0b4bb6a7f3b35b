#include "client/desktop/race/notice.hpp"

#include "client/desktop/theme/wording.hpp"

namespace ninefold::desktop {
namespace {

using Stage = client::RaceBoard::Stage;
using Tone = Notice::Tone;

/// "a 7", "an 8".
QString with_article(Digit digit) {
  const QChar symbol(digit.symbol());
  return (QStringView(u"8AEF").contains(symbol) ? QString("an ") : QString("a ")) + symbol;
}

QString mistake_headline(const std::optional<client::Mistake>& mistake) {
  if (!mistake) {
    return "Locked out after a mistake";
  }
  if (mistake->kind == client::Mistake::Kind::wrong_grid || !mistake->entry.digit) {
    return "The grid is full, but wrong somewhere";
  }
  if (mistake->kind == client::Mistake::Kind::slip) {
    return QString("That %1 clashes with another").arg(QChar(mistake->entry.digit->symbol()));
  }
  return "Not " + with_article(*mistake->entry.digit);
}

Notice rule_notice(const client::Race& race) {
  if (race.judged_at_once()) {
    return {Tone::calm, "Digits are checked at once", "A wrong one locks you out for a while."};
  }
  return {Tone::calm, "Digits are checked at the end",
          "Change any of them until the grid is right."};
}

std::optional<Notice> pause_notice(const client::Race& race) {
  if (race.phase() == client::Race::Phase::paused) {
    return Notice{Tone::news, "The race is paused", "The clock stands still for everyone."};
  }
  if (race.state().seats(*race.own_seat()).wants_pause()) {
    return Notice{Tone::news, "You asked for a pause", "The clock runs until everyone agrees."};
  }
  for (const wire::Seat& seat : race.state().seats()) {
    if (seat.wants_pause() && seat.status() == wire::SEAT_STATUS_RACING) {
      return Notice{Tone::news, isolated(seat.player().name()) + " asks for a pause",
                    "The clock runs until everyone agrees."};
    }
  }
  return std::nullopt;
}

Notice racing_notice(const client::Race& race, const client::RaceBoard& game, client::Instant now) {
  const client::Millis locked = race.lockout_left(now);
  if (locked > client::Millis::zero() && race.phase() == client::Race::Phase::running) {
    return {Tone::wrong, mistake_headline(game.mistake(now)),
            QString("Digits unlock in %1 s. Notes still work.")
                .arg(std::chrono::ceil<std::chrono::seconds>(locked).count())};
  }
  if (auto pause = pause_notice(race)) {
    return *pause;
  }
  if (game.board()->grid().full() && game.board()->pending().empty()) {
    return {Tone::news, "The grid is full, but wrong somewhere",
            "Type over a digit: correcting costs nothing."};
  }
  const wire::Seat& leader = race.state().seats(race.order().front());
  if (leader.has_finish_ms()) {
    return {Tone::news, isolated(leader.player().name()) + " has finished",
            "Keep going: the other places are open."};
  }
  return rule_notice(race);
}

Notice finished_notice(const client::Race& race) {
  const wire::Seat& seat = race.state().seats(*race.own_seat());
  const QString time = " in " + clock_text(client::Millis(seat.finish_ms()));
  return {Tone::good, seat.has_finish_ms() ? "Solved" + time : "Solved",
          race.phase() == client::Race::Phase::over ? "The standings have closed."
                                                    : "The results come when the others are done."};
}

Notice offline_notice(const client::Race& race, client::Status status) {
  if (race.racing() && status != client::Status::stopped) {
    return {Tone::wrong, "You are offline, and the clock runs on",
            "Keep solving: your digits are sent on return."};
  }
  return {Tone::wrong, "You are offline", "This is how the race last stood."};
}

Notice watching_notice(const client::Race& race, bool spectator) {
  if (race.own_seat()) {
    return {Tone::calm, "You gave up", "Watch the others. The solution comes at the end."};
  }
  return {Tone::calm, "You are watching",
          spectator ? "You see which cells are filled, never the digits."
                    : "This race began without you. You are in the next."};
}

}  // namespace

Notice notice_for(const client::Session& session, const client::RaceBoard& game,
                  client::Instant now) {
  const client::Race& race = *session.race();
  const bool locked = race.lockout_left(now) > client::Millis::zero();
  if (session.status() != client::Status::online && race.phase() != client::Race::Phase::over &&
      !locked) {
    return offline_notice(race, session.status());
  }
  const bool spectator = session.member() != nullptr && session.member()->spectator();
  switch (game.stage()) {
    case Stage::none: return race.own_seat() ? rule_notice(race) : watching_notice(race, spectator);
    case Stage::watching: return watching_notice(race, spectator);
    case Stage::racing: return racing_notice(race, game, now);
    case Stage::finished: return finished_notice(race);
    case Stage::solved_late:
      return {Tone::good, "Solved", "Unranked, as the standings had closed."};
    case Stage::revealed:
      return {Tone::calm, "The solution", "The small digits are those that you lacked."};
    case Stage::unranked: break;
  }
  if (const auto mistake = game.mistake(now)) {
    return {Tone::wrong, mistake_headline(mistake), "There are no lockouts now."};
  }
  return {Tone::news, "The standings have closed", "Finish the puzzle unranked, in your own time."};
}

}  // namespace ninefold::desktop
