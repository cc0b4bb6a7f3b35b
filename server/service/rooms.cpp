#include "server/service/rooms.hpp"

#include <utility>

#include "engine/overloaded.hpp"
#include "proto/invite.hpp"
#include "server/rules/ranking.hpp"
#include "server/service/messages/record.hpp"
#include "server/service/messages/replies.hpp"
#include "server/service/messages/rooms.hpp"
#include "server/service/secrets.hpp"

namespace ninefold::service {
namespace {

constexpr rules::PlayerId no_sender{};

}  // namespace

Rooms::Rooms(Runtime& runtime, Timers& timers, Sessions& sessions, ResultWriter& results)
    : runtime_(runtime),
      timers_(timers),
      sessions_(sessions),
      results_(results),
      stock_(runtime, timers, [this](PuzzleKind kind) { begin_waiting_rooms(kind); }) {}

const rules::Room* Rooms::find(const std::string& code) const {
  const auto found = rooms_.find(code);
  return found == rooms_.end() ? nullptr : &found->second.room;
}

const rules::Room* Rooms::room_of(rules::PlayerId player) const {
  const auto found = by_member_.find(player);
  return found == by_member_.end() ? nullptr : &found->second->room;
}

wire::RoomState Rooms::state_for(rules::PlayerId player) const {
  const OpenRoom& open = *by_member_.at(player);
  return room_state(open.room, open.saving, player, runtime_.now());
}

std::string Rooms::create(const rules::Player& host, const rules::RaceRules& race_rules) {
  std::string code = random_code(proto::room_code_length);
  while (rooms_.contains(code)) {
    code = random_code(proto::room_code_length);
  }
  OpenRoom& open = rooms_[code];
  open.room.code = code;
  open.room.rules = race_rules;
  open.deadline.emplace(timers_, [this, &open] { run(open, no_sender, rules::Tick{}); });
  run(open, host.id, rules::Join{host});
  return code;
}

Answer Rooms::join(const std::string& code, const rules::Join& join) {
  return run(rooms_.at(code), join.player.id, join);
}

std::optional<rules::Refusal> Rooms::step_out(rules::PlayerId player) {
  if (const rules::Room* const room = room_of(player); room && room->is_racing(player)) {
    return rules::Refusal::race_in_progress;
  }
  apply(player, rules::Leave{});
  return std::nullopt;
}

Answer Rooms::apply(rules::PlayerId sender, const rules::RoomCommand& command) {
  const auto found = by_member_.find(sender);
  if (found == by_member_.end()) {
    return {.refusal = rules::Refusal::not_in_room};
  }
  return run(*found->second, sender, command);
}

Answer Rooms::run(OpenRoom& open, rules::PlayerId sender, const rules::RoomCommand& command) {
  const Answer answer = carry_out(open, rules::apply(open.room, sender, command, runtime_.now()));
  if (open.room.members.empty()) {
    rooms_.erase(rooms_.find(open.room.code));
  } else {
    begin_if_ready(open);
    open.deadline->set(rules::next_deadline(open.room));
  }
  return answer;
}

Answer Rooms::carry_out(OpenRoom& open, const rules::Events& events) {
  Answer answer;
  bool changed = false;
  for (const rules::Event& event : events) {
    std::visit(Overloaded{[&](rules::Refused refused) { answer.refusal = refused.why; },
                          [&](rules::Judged judged) { answer.verdict = judged.verdict; },
                          [&](rules::Progressed moved) { send_progress(open.room, moved.seat); },
                          [&](rules::Changed /*unused*/) { changed = true; },
                          [&](rules::RaceEnded /*unused*/) { store_result(open); },
                          [&](rules::Departed departed) { see_off(departed.player); }},
               event);
  }
  if (changed) {
    for (const rules::Member& member : open.room.members) {
      by_member_[member.player.id] = &open;
    }
    stock_.keep(open.room.rules.kind);
    send_state(open);
  }
  return answer;
}

void Rooms::begin_if_ready(OpenRoom& open) {
  if (!open.room.wants_race()) {
    return;
  }
  if (auto secret = stock_.take(open.room.rules.kind)) {
    const rules::BeginRace begin{random_value<rules::RaceId>(), std::move(*secret),
                                 random_value<std::uint64_t>()};
    carry_out(open, rules::apply(open.room, no_sender, begin, runtime_.now()));
  }
}

void Rooms::begin_waiting_rooms(PuzzleKind kind) {
  for (auto& [code, open] : rooms_) {
    if (open.room.rules.kind == kind && open.room.wants_race()) {
      open.deadline->set(runtime_.now());
    }
  }
}

void Rooms::send_state(const OpenRoom& open) {
  for (const rules::Member& member : open.room.members) {
    if (!member.away_since) {
      wire::ServerMessage news;
      *news.mutable_room() = state_for(member.player.id);
      sessions_.send(member.player.id, news);
    }
  }
}

void Rooms::send_progress(const rules::Room& room, std::size_t seat) {
  wire::ServerMessage news;
  *news.mutable_progress() =
      to_wire(rules::progress_of(*room.race, seat, room.stamp(runtime_.now())));
  const Frame frame = encode(news);
  const rules::PlayerId mover = room.race->seats[seat].entrant.player.id;
  for (const rules::Member& member : room.members) {
    if (member.player.id != mover) {
      sessions_.send(member.player.id, frame);
    }
  }
}

void Rooms::see_off(rules::PlayerId player) {
  by_member_.erase(player);
  wire::ServerMessage news;
  news.mutable_left_room();
  sessions_.send(player, news);
  if (Session* const session = sessions_.find(player); session && session->identity->room_bot()) {
    say_goodbye(*session, refusal(wire::Refusal::NOT_IN_ROOM, "This bot has left its room."));
  }
}

void Rooms::store_result(OpenRoom& open) {
  const rules::Race& race = *open.room.race;
  open.saving = {};
  results_.write({.id = race.id,
                  .kind = race.rules.kind,
                  .ended_at = runtime_.wall_time(),
                  .rated = race.rated,
                  // Racers go on thinking in a pause.
                  .sets_records = !race.clock.ever_paused() && !race.rules.hints,
                  .standings = rules::standings(race),
                  .record = write_record(race)},
                 [this, code = open.room.code, id = race.id](const auto& stored) {
                   announce_stored(code, id, stored);
                 });
}

void Rooms::announce_stored(const std::string& code, rules::RaceId race,
                            const std::optional<StoredResult>& stored) {
  // Careers first, so that the room's members are up to date in the state that says "saved".
  for (const rules::Player& player : stored ? stored->players : std::vector<rules::Player>()) {
    if (Session* const session = sessions_.find(player.id)) {
      session->identity->player.career = player.career;
    }
    apply(player.id, rules::UpdatePlayer{player});
  }
  const auto found = rooms_.find(code);
  if (found == rooms_.end() || !found->second.room.race || found->second.room.race->id != race) {
    return;
  }
  OpenRoom& open = found->second;
  open.saving = stored ? Saving{wire::RaceResult::SAVED, stored->consequences}
                       : Saving{wire::RaceResult::NOT_SAVED};
  send_state(open);
}

}  // namespace ninefold::service
