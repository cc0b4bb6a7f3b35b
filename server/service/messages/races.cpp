#include "server/service/messages/races.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "proto/puzzle_messages.hpp"
#include "server/service/messages/players.hpp"

namespace ninefold::service {
namespace {

wire::Seat seat_message(const rules::SeatView& seat) {
  wire::Seat message;
  *message.mutable_player() = to_wire(seat.player);
  message.set_status(to_wire(seat.status));
  *message.mutable_progress() = to_wire(seat.progress);
  message.set_to_fill(seat.to_fill);
  if (seat.finish) {
    message.set_finish_ms(seat.finish->count());
  }
  message.set_wants_pause(seat.wants_pause);
  return message;
}

wire::OwnSeat own_seat_message(const rules::OwnSeatView& own) {
  wire::OwnSeat message;
  message.set_seat(static_cast<std::uint32_t>(own.seat));
  message.set_entries(proto::to_wire(own.entries));
  message.set_sequence(own.sequence);
  message.set_locked_until_ms(own.locked_until.count());
  return message;
}

wire::RaceResult result_message(const rules::ResultView& result, const Saving& saving) {
  wire::RaceResult message;
  for (std::size_t i = 0; i < result.standings.size(); ++i) {
    *message.add_standings() = to_wire(
        result.standings[i], saving.consequences.empty() ? Consequence() : saving.consequences[i]);
  }
  message.set_solution(proto::to_wire(result.solution));
  message.set_seed(result.seed);
  message.set_storage(saving.state);
  return message;
}

}  // namespace

std::string to_wire(const rules::RaceId& id) {
  return {id.begin(), id.end()};
}

wire::Rules to_wire(const rules::RaceRules& race_rules) {
  wire::Rules message;
  *message.mutable_kind() = proto::to_wire(race_rules.kind);
  message.set_feedback(race_rules.feedback == rules::Feedback::at_once ? wire::FEEDBACK_AT_ONCE
                                                                       : wire::FEEDBACK_AT_END);
  message.set_disguise(race_rules.disguise);
  message.set_time_factor(race_rules.time_factor);
  message.set_hints(race_rules.hints);
  return message;
}

wire::Verdict::Outcome to_wire(rules::Verdict verdict) {
  switch (verdict) {
    case rules::Verdict::right: return wire::Verdict::RIGHT;
    case rules::Verdict::wrong: return wire::Verdict::WRONG;
    case rules::Verdict::slip: return wire::Verdict::SLIP;
    case rules::Verdict::entered: return wire::Verdict::ENTERED;
    case rules::Verdict::grid_wrong: return wire::Verdict::GRID_WRONG;
    case rules::Verdict::solved: return wire::Verdict::SOLVED;
  }
  return wire::Verdict::OUTCOME_UNSPECIFIED;
}

wire::Progress to_wire(const rules::Progress& progress) {
  wire::Progress message;
  message.set_seat(static_cast<std::uint32_t>(progress.seat));
  message.set_filled(proto::to_wire(progress.filled));
  message.set_mistakes(progress.mistakes);
  message.set_clock_ms(progress.clock.count());
  return message;
}

wire::RaceState to_wire(const rules::RaceView& view, const Saving& saving) {
  wire::RaceState message;
  message.set_id(to_wire(view.id));
  *message.mutable_rules() = to_wire(view.rules);
  message.set_rated(view.rated);
  message.set_clock_ms(view.clock.count());
  message.set_paused(view.paused);
  message.set_closes_ms(view.closes.count());
  for (const rules::SeatView& seat : view.seats) {
    *message.add_seats() = seat_message(seat);
  }
  if (view.puzzle) {
    *message.mutable_puzzle() = proto::to_wire(*view.puzzle);
  }
  if (view.own) {
    *message.mutable_own() = own_seat_message(*view.own);
  }
  if (view.result) {
    *message.mutable_result() = result_message(*view.result, saving);
  }
  return message;
}

std::optional<rules::RaceId> race_id_from(std::string_view bytes) {
  rules::RaceId id{};
  if (bytes.size() != id.size()) {
    return std::nullopt;
  }
  std::ranges::copy(bytes, id.begin());
  return id;
}

Result<rules::RaceRules> rules_from(const wire::Rules& message) {
  const auto kind = proto::kind_from(message.kind());
  if (!kind) {
    return kind.error();
  }
  auto result = rules::RaceRules::standard(*kind);
  switch (message.feedback()) {
    case wire::FEEDBACK_UNSPECIFIED: break;
    case wire::FEEDBACK_AT_ONCE: result.feedback = rules::Feedback::at_once; break;
    case wire::FEEDBACK_AT_END: result.feedback = rules::Feedback::at_end; break;
    default: return Error{Error::Code::unsupported, "That rule for wrong digits is unknown here."};
  }
  if (message.time_factor() > rules::max_time_factor) {
    return Error{Error::Code::invalid,
                 fmt::format("Time limits stretch to {} times at most.", rules::max_time_factor)};
  }
  result.time_factor = std::max(static_cast<int>(message.time_factor()), 1);
  result.disguise = message.disguise();
  result.hints = message.hints();
  return result;
}

}  // namespace ninefold::service
