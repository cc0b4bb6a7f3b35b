#include "server/rules/ranking.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace ninefold::rules {
namespace {

// Lower is better.
using Merit = std::pair<int, std::int64_t>;

int right_digits(const Race& race, const Seat& seat) {
  const Grid& board = race.boards[seat.board];
  return static_cast<int>(std::ranges::count_if(
      race.entered(seat), [&](Cell cell) { return board[cell] == race.secret.solution[cell]; }));
}

Merit merit(const Race& race, const Seat& seat) {
  switch (seat.status()) {
    case SeatStatus::finished: return {0, seat.finish->count()};
    case SeatStatus::racing: {
      // A wrong digit counts double, so that filling at random gains nothing.
      const int right = right_digits(race, seat);
      const int wrong = race.entered(seat).size() - right;
      return {1, 2 * wrong - right};
    }
    case SeatStatus::gave_up:
    case SeatStatus::disconnected: break;
  }
  return {2, 0};
}

}  // namespace

std::vector<Standing> standings(const Race& race) {
  std::vector<Merit> merits;
  merits.reserve(race.seats.size());
  for (const Seat& seat : race.seats) {
    merits.push_back(merit(race, seat));
  }

  std::vector<Standing> table;
  for (std::size_t i = 0; i < race.seats.size(); ++i) {
    const Seat& seat = race.seats[i];
    const auto ahead =
        std::ranges::count_if(merits, [&](Merit other) { return other < merits[i]; });
    table.push_back({.player = seat.entrant.player,
                     .room_bot = seat.entrant.room_bot,
                     .place = static_cast<int>(ahead) + 1,
                     .status = seat.status(),
                     .time = seat.finish,
                     .mistakes = seat.lockout.mistakes(),
                     .right = right_digits(race, seat),
                     .to_fill = seat.givens.blanks().size()});
  }
  std::ranges::stable_sort(table, {}, &Standing::place);
  return table;
}

}  // namespace ninefold::rules
