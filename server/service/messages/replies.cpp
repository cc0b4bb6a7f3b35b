#include "server/service/messages/replies.hpp"

#include <cctype>
#include <utility>

#include <fmt/core.h>

namespace ninefold::service {

wire::Refusal refusal(wire::Refusal::Code code, std::string message) {
  wire::Refusal result;
  result.set_code(code);
  result.set_message(std::move(message));
  return result;
}

wire::Refusal to_wire(rules::Refusal why) {
  using enum rules::Refusal;
  using Code = wire::Refusal;
  switch (why) {
    case not_in_room: return refusal(Code::NOT_IN_ROOM, "You are not in a room.");
    case room_full: return refusal(Code::ROOM_FULL, "That room has no place left.");
    case racers_full: return refusal(Code::ROOM_FULL, "The room has no place for another racer.");
    case host_only: return refusal(Code::HOST_ONLY, "Only the room's host can do that.");
    case no_such_bot: return refusal(Code::INVALID, "That bot is not in the room.");
    case race_in_progress: return refusal(Code::RACE_IN_PROGRESS, "A race is under way.");
    case spectating: return refusal(Code::NOT_RACING, "You are watching. Join the racers first.");
    case not_racing: return refusal(Code::NOT_RACING, "You have no seat in that race.");
    case not_started: return refusal(Code::NOT_STARTED, "The race has not started.");
    case race_over: return refusal(Code::RACE_OVER, "Your race is over.");
    case paused: return refusal(Code::PAUSED, "The race is paused.");
    case pause_used_up: return refusal(Code::TOO_MANY, "This race has had all its pause time.");
    case pause_after_finish:
      return refusal(Code::INVALID, "Once someone has finished, the race cannot be paused.");
    case locked_out: return refusal(Code::LOCKED_OUT, "Digits are locked after a mistake.");
    case off_board: return refusal(Code::OFF_BOARD, "That cell or digit is not on this grid.");
    case cell_fixed: return refusal(Code::CELL_FIXED, "That cell's digit cannot be changed.");
    case nothing_to_erase: return refusal(Code::INVALID, "That cell has no digit to erase.");
    case stale_sequence: return refusal(Code::STALE_SEQUENCE, "A later move has overtaken this.");
    case too_many_commands: return refusal(Code::TOO_MANY, "You have used up this race's moves.");
  }
  return {};
}

Reply done() {
  Reply reply;
  reply.mutable_done();
  return reply;
}

Reply refuse(wire::Refusal::Code code, std::string message) {
  Reply reply;
  *reply.mutable_refusal() = refusal(code, std::move(message));
  return reply;
}

Reply refuse(wire::Refusal::Code code, const Error& error) {
  std::string sentence = error.message + (error.message.ends_with('.') ? "" : ".");
  sentence[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(sentence[0])));
  return refuse(code, std::move(sentence));
}

Reply refuse(rules::Refusal why) {
  Reply reply;
  *reply.mutable_refusal() = to_wire(why);
  return reply;
}

Reply too_many(std::string_view what, rules::Millis wait) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(wait).count();
  Reply reply = refuse(wire::Refusal::TOO_MANY,
                       fmt::format("Too many {}. Try again in {} s.", what, seconds));
  reply.mutable_refusal()->set_retry_after_ms(static_cast<std::uint32_t>(wait.count()));
  return reply;
}

}  // namespace ninefold::service
