#include "server/service/messages/rooms.hpp"

#include "server/service/messages/players.hpp"

namespace ninefold::service {
namespace {

// The wire's strengths follow the rules' order, after the 0 that means "left out".
static_assert(wire::BOT_STRENGTH_FIERCE == static_cast<int>(rules::BotStrength::fierce) + 1);

wire::RoomState::Phase phase_message(rules::Room::Phase phase) {
  switch (phase) {
    case rules::Room::Phase::lobby: return wire::RoomState::LOBBY;
    case rules::Room::Phase::countdown: return wire::RoomState::COUNTDOWN;
    case rules::Room::Phase::running: return wire::RoomState::RUNNING;
    case rules::Room::Phase::results: return wire::RoomState::RESULTS;
  }
  return wire::RoomState::PHASE_UNSPECIFIED;
}

const char* unrated_note(rules::Unrated why) {
  switch (why) {
    case rules::Unrated::hints: return "Unrated, and no best times, because hints are allowed.";
    case rules::Unrated::kind: return "Unrated, because only classic 9×9 races are rated.";
    case rules::Unrated::feedback:
      return "Unrated, because wrong digits are not told as usual for this level.";
    case rules::Unrated::time_limits: return "Unrated, because the time limits are longer.";
    case rules::Unrated::bots: return "Unrated, because a bot is racing. Best times still count.";
    case rules::Unrated::alone: return "Rated, once a second racer joins.";
  }
  return "";
}

wire::Member member_message(const rules::Member& member) {
  wire::Member message;
  *message.mutable_player() = to_wire(member.player);
  message.set_spectator(member.spectator);
  message.set_ready(member.ready);
  message.set_connected(!member.away_since);
  if (member.bot) {
    message.set_bot_owner(to_wire(member.bot->owner));
    message.set_bot_strength(
        static_cast<wire::BotStrength>(static_cast<int>(member.bot->strength) + 1));
  }
  return message;
}

}  // namespace

wire::RoomState room_state(const rules::Room& room, const Saving& saving, rules::PlayerId viewer,
                           rules::Instant now) {
  wire::RoomState message;
  message.set_code(room.code);
  message.set_phase(phase_message(room.phase()));
  *message.mutable_rules() = to_wire(room.rules);
  message.set_host(to_wire(room.host));
  for (const rules::Member& member : room.members) {
    *message.add_members() = member_message(member);
  }
  const auto unrated = rules::why_unrated(room.rules, room.entrants());
  message.set_rated(!unrated);
  message.set_rated_note(unrated ? unrated_note(*unrated) : "This race is rated.");
  if (room.race) {
    *message.mutable_race() = to_wire(rules::view_for(*room.race, viewer, room.stamp(now)), saving);
  }
  return message;
}

std::optional<rules::BotStrength> strength_from(wire::BotStrength strength) {
  if (!wire::BotStrength_IsValid(strength)) {
    return std::nullopt;
  }
  return strength == wire::BOT_STRENGTH_UNSPECIFIED ? rules::BotStrength::steady
                                                    : static_cast<rules::BotStrength>(strength - 1);
}

}  // namespace ninefold::service
