#include "server/service/messages/players.hpp"

namespace ninefold::service {

wire::Player without_career(const rules::Player& player) {
  wire::Player message;
  message.set_id(to_wire(player.id));
  message.set_name(player.name);
  message.set_guest(player.guest);
  message.set_bot(player.bot);
  return message;
}

wire::Player to_wire(const rules::Player& player) {
  wire::Player message = without_career(player);
  message.set_rating(player.career.rating.value);
  message.set_deviation(player.career.rating.deviation);
  message.set_races(player.career.races);
  message.set_wins(player.career.wins);
  message.set_provisional(player.career.provisional());
  return message;
}

wire::SeatStatus to_wire(rules::SeatStatus status) {
  switch (status) {
    case rules::SeatStatus::racing: return wire::SEAT_STATUS_RACING;
    case rules::SeatStatus::finished: return wire::SEAT_STATUS_FINISHED;
    case rules::SeatStatus::gave_up: return wire::SEAT_STATUS_GAVE_UP;
    case rules::SeatStatus::disconnected: return wire::SEAT_STATUS_DISCONNECTED;
  }
  return wire::SEAT_STATUS_UNSPECIFIED;
}

wire::Standing to_wire(const rules::Standing& standing, const Consequence& consequence) {
  wire::Standing message;
  *message.mutable_player() = to_wire(standing.player);
  message.set_place(standing.place);
  message.set_status(to_wire(standing.status));
  if (standing.time) {
    message.set_finish_ms(standing.time->count());
  }
  message.set_mistakes(standing.mistakes);
  message.set_right(standing.right);
  message.set_to_fill(standing.to_fill);
  if (consequence.before && consequence.after) {
    message.set_rating_before(consequence.before->value);
    message.set_rating_after(consequence.after->value);
  }
  message.set_personal_best(consequence.personal_best);
  return message;
}

}  // namespace ninefold::service
