#include "server/rules/move.hpp"

#include <algorithm>
#include <utility>

namespace ninefold::rules {
namespace {

struct Entry {
  Cell cell;
  std::optional<Digit> digit;
};

std::optional<Entry> undisguised(const Move& move, const Seat& seat, const Layout& layout) {
  if (std::cmp_greater_equal(move.cell, layout.cell_count()) ||
      std::cmp_greater(move.digit, layout.size())) {
    return std::nullopt;
  }
  Entry entry{.cell = seat.undisguise(Cell(static_cast<int>(move.cell)))};
  if (move.digit != 0) {
    entry.digit = seat.undisguise(Digit(static_cast<int>(move.digit)));
  }
  return entry;
}

Result<Verdict, Refusal> judge_at_once(const SecretPuzzle& secret, Grid& board, Lockout& lockout,
                                       Entry entry, Millis now) {
  if (board[entry.cell]) {
    return Refusal::cell_fixed;
  }
  if (!entry.digit) {
    return Refusal::nothing_to_erase;
  }
  if (entry.digit == secret.solution[entry.cell]) {
    board.set(entry.cell, entry.digit);
    return board.full() ? Verdict::solved : Verdict::right;
  }
  if (std::ranges::any_of(secret.puzzle.layout.peers(entry.cell),
                          [&](Cell peer) { return board[peer] == entry.digit; })) {
    lockout.punish_slip(now);
    return Verdict::slip;
  }
  lockout.punish_guess(now);
  return Verdict::wrong;
}

Verdict judge_at_end(const SecretPuzzle& secret, Grid& board, Lockout& lockout, Entry entry,
                     Millis now) {
  const bool was_full = board.full();
  board.set(entry.cell, entry.digit);
  if (!board.full()) {
    return Verdict::entered;
  }
  if (board == secret.solution) {
    return Verdict::solved;
  }
  // A wrong full grid always breaks a rule that the racer can see, so hearing it again tells them
  // nothing. Charging each correction would punish one mistake several times.
  if (!was_full) {
    lockout.punish_guess(now);
  }
  return Verdict::grid_wrong;
}

}  // namespace

Result<Verdict, Refusal> play(Race& race, Seat& seat, const Move& move, Millis now) {
  if (move.sequence <= seat.last_sequence()) {
    return Refusal::stale_sequence;
  }
  if (race.clock.paused()) {
    return Refusal::paused;
  }
  const auto entry = undisguised(move, seat, race.secret.puzzle.layout);
  if (!entry) {
    return Refusal::off_board;
  }
  if (seat.givens[entry->cell]) {
    return Refusal::cell_fixed;
  }
  if (now < seat.lockout.until()) {
    return Refusal::locked_out;
  }
  Grid& board = race.boards[seat.board];
  if (race.rules.feedback == Feedback::at_once) {
    return judge_at_once(race.secret, board, seat.lockout, *entry, now);
  }
  return judge_at_end(race.secret, board, seat.lockout, *entry, now);
}

}  // namespace ninefold::rules
