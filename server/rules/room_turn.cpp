#include "server/rules/room_turn.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace ninefold::rules {
namespace {

std::string unused_bot_name(const Room& room, BotStrength strength) {
  constexpr std::array names{"Gentle bot", "Steady bot", "Sharp bot", "Fierce bot"};
  const std::string stem = names.at(static_cast<std::size_t>(strength));
  std::string name = stem;
  const auto has_name = [&name](const Member& member) { return member.player.name == name; };
  for (int number = 2; std::ranges::any_of(room.members, has_name); ++number) {
    name = stem + " " + std::to_string(number);
  }
  return name;
}

// The longest-present player, and one who is connected if there is any.
PlayerId next_host(const Room& room) {
  const auto heir = std::ranges::min_element(room.members, {}, [](const Member& member) {
    return std::pair(member.bot.has_value(), member.away_since.has_value());
  });
  return heir == room.members.end() ? PlayerId{} : heir->player.id;
}

}  // namespace

void RoomTurn::operator()(const Join& join) {
  if (room_.find(sender_) == nullptr) {
    const bool spectator = join.spectate || !room_.has_place(false);
    if (!has_place_for(spectator)) {
      return;
    }
    if (room_.members.empty()) {
      room_.host = sender_;
    }
    room_.members.push_back({.player = join.player, .spectator = spectator});
  }
  announce_change();
}

void RoomTurn::operator()(Leave /*unused*/) {
  if (sending_member() != nullptr) {
    remove(sender_);
  }
}

void RoomTurn::operator()(SetReady wish) {
  Member* const member = sending_member();
  if (member == nullptr) {
    return;
  }
  if (member->spectator) {
    refuse(Refusal::spectating);
  } else if (room_.race_under_way()) {
    refuse(Refusal::race_in_progress);
  } else {
    member->ready = wish.ready || member->bot;
    announce_change();
  }
}

void RoomTurn::operator()(SetRole wish) {
  Member* const member = sending_member();
  if (member == nullptr || member->spectator == wish.spectate) {
    return;
  }
  if (room_.is_racing(sender_)) {
    refuse(Refusal::race_in_progress);
  } else if (has_place_for(wish.spectate)) {
    member->spectator = wish.spectate;
    member->ready = false;
    announce_change();
  }
}

void RoomTurn::operator()(const SetRules& wish) {
  if (host_between_races() && room_.rules != wish.rules) {
    room_.rules = wish.rules;
    reset_readiness();
    announce_change();
  }
}

void RoomTurn::operator()(AddBot bot) {
  if (host_between_races() && has_place_for(false)) {
    // It is away until its owner's client has connected it.
    room_.members.push_back(
        {.player = {.id = bot.id, .name = unused_bot_name(room_, bot.strength), .bot = true},
         .bot = RoomBot{sender_, bot.strength},
         .away_since = now_});
    announce_change();
  }
}

void RoomTurn::operator()(RemoveBot bot) {
  if (!host_between_races()) {
    return;
  }
  if (const Member* const member = room_.find(bot.id); member != nullptr && member->bot) {
    remove(bot.id);
  } else {
    refuse(Refusal::no_such_bot);
  }
}

void RoomTurn::operator()(const UpdatePlayer& update) {
  if (Member* const member = sending_member(); member && member->player != update.player) {
    member->player = update.player;
    announce_change();
  }
}

void RoomTurn::operator()(SetConnected link) {
  Member* const member = sending_member();
  if (member == nullptr || member->away_since.has_value() != link.connected) {
    return;
  }
  member->away_since = link.connected ? std::nullopt : std::optional(now_);
  member->awaited = true;
  if (member->bot) {
    member->ready = link.connected;
  }
  if (room_.is_racing(sender_)) {
    act_from_seat(link);
  }
  announce_change();
}

void RoomTurn::operator()(const BeginRace& begin) {
  if (!room_.wants_race()) {
    return;
  }
  RaceSetup setup{begin.id, room_.rules, begin.secret, room_.entrants()};
  Random random(begin.disguise_seed);
  for (Entrant& entrant : setup.entrants) {
    entrant.disguise_seed = random.next();
  }
  room_.race.emplace(std::move(setup));
  room_.race_began = now_;
  for (const Member& member : room_.members) {
    if (const auto seat = room_.race->seat_of(member.player.id); seat && member.away_since) {
      forward_to_race(*seat, SetConnected{false});
    }
  }
  reset_readiness();
  announce_change();
}

void RoomTurn::operator()(const PlayMove& play) {
  if (room_.race && room_.race->id == play.race) {
    act_from_seat(play.move);
  } else {
    refuse(Refusal::not_racing);
  }
}

void RoomTurn::pass_time_in_race() {
  if (room_.race_under_way()) {
    forward_to_race(0, Tick{});
  }
}

void RoomTurn::stop_awaiting(Member& member) {
  member.awaited = false;
  member.ready = false;
  announce_change();
}

void RoomTurn::remove(PlayerId player) {
  std::vector<PlayerId> leaving{player};
  for (const Member& member : room_.members) {
    if (member.bot && member.bot->owner == player) {
      leaving.push_back(member.player.id);
    }
  }
  for (const PlayerId id : leaving) {
    if (room_.is_racing(id)) {
      forward_to_race(*room_.race->seat_of(id), GiveUp{});
    }
    std::erase_if(room_.members, [id](const Member& member) { return member.player.id == id; });
    events_.emplace_back(Departed{id});
  }
  if (room_.host == player) {
    room_.host = next_host(room_);
  }
  announce_change();
}

Member* RoomTurn::sending_member() {
  Member* const member = room_.find(sender_);
  if (member == nullptr) {
    refuse(Refusal::not_in_room);
  }
  return member;
}

bool RoomTurn::host_between_races() {
  if (sender_ != room_.host) {
    refuse(Refusal::host_only);
    return false;
  }
  if (room_.race_under_way()) {
    refuse(Refusal::race_in_progress);
    return false;
  }
  return true;
}

bool RoomTurn::has_place_for(bool spectator) {
  if (!room_.has_place(spectator)) {
    refuse(spectator ? Refusal::room_full : Refusal::racers_full);
    return false;
  }
  return true;
}

void RoomTurn::act_from_seat(const RaceAction& action) {
  if (const auto seat = room_.race ? room_.race->seat_of(sender_) : std::nullopt) {
    forward_to_race(*seat, action);
  } else {
    refuse(Refusal::not_racing);
  }
}

void RoomTurn::forward_to_race(std::size_t seat, const RaceAction& action) {
  for (const Event& event : apply(*room_.race, {room_.stamp(now_), seat, action})) {
    if (std::holds_alternative<RaceEnded>(event)) {
      room_.race_ended = now_;
    }
    events_.push_back(event);
  }
}

void RoomTurn::reset_readiness() {
  for (Member& member : room_.members) {
    member.ready = member.bot && !member.away_since;
  }
}

}  // namespace ninefold::rules
