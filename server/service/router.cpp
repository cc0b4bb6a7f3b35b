#include "server/service/router.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "engine/version.hpp"
#include "proto/limits.hpp"
#include "server/service/handlers/racing.hpp"

namespace ninefold::service {
namespace {

using Message = wire::ClientMessage;

constexpr std::uint32_t oldest_protocol_version = 1;
constexpr int max_slow_requests = 8;

void send_reply(Session& session, std::uint32_t request, Reply reply) {
  if (!session.closing) {
    reply.set_request(request);
    session.link.send(encode(reply));
  }
}

Reply only_racing() {
  return refuse(wire::Refusal::INVALID, "A room bot can only race.");
}

Asker asker_of(const Session& session) {
  return {session.id, session.origin, session.identity};
}

}  // namespace

Router::Router(Handlers handlers, std::string server_name)
    : to_(handlers), server_name_(std::move(server_name)) {}

void Router::route(Session& session, const Message& message) {
  if (auto reply = session.greeted ? route_for_anyone(session, message) : greet(session, message)) {
    send_reply(session, message.request(), std::move(*reply));
  }
}

std::optional<Reply> Router::greet(Session& session, const Message& message) {
  if (!message.has_hello()) {
    say_goodbye(session, refusal(wire::Refusal::HELLO_FIRST, "The first message must be a Hello."));
    return std::nullopt;
  }
  if (message.hello().protocol_version() < oldest_protocol_version) {
    say_goodbye(session,
                refusal(wire::Refusal::CLIENT_TOO_OLD,
                        fmt::format("Your Ninefold is too old for this server, which runs {}. "
                                    "Update it and try again.",
                                    version())));
    return std::nullopt;
  }
  session.greeted = true;
  Reply reply;
  wire::Welcome& welcome = *reply.mutable_welcome();
  welcome.set_protocol_version(
      std::min(message.hello().protocol_version(), proto::protocol_version));
  welcome.set_server_name(server_name_);
  welcome.set_server_version(std::string(version()));
  return reply;
}

std::optional<Reply> Router::route_for_anyone(Session& session, const Message& message) {
  const auto change_account = [&](Task<Reply> task) -> std::optional<Reply> {
    if (session.identity && session.identity->room_bot()) {
      return only_racing();
    }
    return start_slow(session, message.request(), std::move(task), true);
  };
  switch (message.body_case()) {
    case Message::kPing: return answer_ping(to_.rooms, session, to_.runtime);
    case Message::kJoinAsGuest:
      return change_account(to_.accounts.join_as_guest(asker_of(session), message.join_as_guest()));
    case Message::kRegisterAccount:
      return change_account(
          to_.accounts.register_account(asker_of(session), message.register_account()));
    case Message::kSignIn:
      return change_account(to_.accounts.sign_in(asker_of(session), message.sign_in()));
    case Message::kResume:
      return change_account(to_.accounts.resume(asker_of(session), message.resume()));
    case Message::kHello: return refuse(wire::Refusal::INVALID, "One Hello is enough.");
    case Message::BODY_NOT_SET:
      return refuse(wire::Refusal::UNKNOWN_REQUEST,
                    fmt::format("This server runs Ninefold {}, which cannot do that.", version()));
    default:
      return session.identity ? route_for_racer(session, message)
                              : refuse(wire::Refusal::SIGN_IN_FIRST, "Sign in first.");
  }
}

std::optional<Reply> Router::route_for_racer(Session& session, const Message& message) {
  const rules::PlayerId id = session.identity->player.id;
  switch (message.body_case()) {
    case Message::kMove: return answer_move(to_.rooms, id, message.move(), to_.runtime);
    case Message::kGiveUp: return to_.lobby.pass_on(id, rules::GiveUp{});
    case Message::kSetPause:
      return to_.lobby.pass_on(id, rules::WantPause{message.set_pause().wanted()});
    case Message::kSetReady:
      return to_.lobby.pass_on(id, rules::SetReady{message.set_ready().ready()});
    default:
      return session.identity->room_bot() ? only_racing() : route_for_player(session, message);
  }
}

std::optional<Reply> Router::route_for_player(Session& session, const Message& message) {
  const rules::Player& player = session.identity->player;
  const auto slowly = [&](Task<Reply> task, bool changes_account) {
    return start_slow(session, message.request(), std::move(task), changes_account);
  };
  switch (message.body_case()) {
    case Message::kCreateRoom: return to_.lobby.create(player, message.create_room());
    case Message::kJoinRoom: return to_.lobby.join(player, message.join_room());
    case Message::kLeaveRoom: return to_.lobby.pass_on(player.id, rules::Leave{});
    case Message::kSetRole:
      return to_.lobby.pass_on(player.id, rules::SetRole{message.set_role().spectate()});
    case Message::kSetRules: return to_.lobby.set_rules(player.id, message.set_rules());
    case Message::kAddBot: return to_.lobby.add_bot(player.id, message.add_bot());
    case Message::kRemoveBot:
      return to_.lobby.pass_on(player.id,
                               rules::RemoveBot{rules::PlayerId{message.remove_bot().id()}});
    case Message::kFindMatch: return to_.quick_match.find(player, message.find_match());
    case Message::kCancelMatch: return to_.quick_match.cancel(player.id);
    case Message::kGetLeaderboard:
      return slowly(to_.rankings.leaderboard(player.id, message.get_leaderboard()), false);
    case Message::kGetHistory:
      return slowly(to_.rankings.history(player.id, message.get_history()), false);
    case Message::kChangePassword:
      return slowly(to_.accounts.change_password(asker_of(session), message.change_password()),
                    true);
    case Message::kSignOut: return slowly(to_.accounts.sign_out(asker_of(session)), true);
    default: return route_for_saves(session, message);
  }
}

std::optional<Reply> Router::route_for_saves(Session& session, const Message& message) {
  const rules::Player& player = session.identity->player;
  const std::optional<Reply> barred = Saves::bar(player, message);
  const auto slowly = [&](Task<Reply> task) {
    return barred ? barred : start_slow(session, message.request(), std::move(task), false);
  };
  switch (message.body_case()) {
    case Message::kListSaves: return slowly(to_.saves.list(player.id));
    case Message::kGetSave: return slowly(to_.saves.get(player.id, message.get_save()));
    case Message::kDeleteSave:
      return slowly(
          to_.saves.put(player.id, {message.delete_save().id(), message.delete_save().replaces()}));
    case Message::kPutSave: {
      auto whole = barred ? *barred : Saves::gather(session.arriving_save, message.put_save());
      return whole ? slowly(to_.saves.put(player.id, *std::move(whole))) : whole.error();
    }
    default: return refuse(wire::Refusal::UNKNOWN_REQUEST, "This server has no handler for that.");
  }
}

std::optional<Reply> Router::start_slow(Session& session, std::uint32_t request, Task<Reply> task,
                                        bool changes_account) {
  if (session.slow_requests >= max_slow_requests || (changes_account && session.changing_account)) {
    return refuse(wire::Refusal::TOO_MANY, "Wait for the answer to an earlier request.");
  }
  ++session.slow_requests;
  session.changing_account = session.changing_account || changes_account;

  slow_requests_.start(std::move(task), [this, id = session.id, request,
                                         changes_account](Result<Reply> reply) {
    if (!reply) {
      spdlog::warn("A request failed: {}", reply.error().message);
      reply = refuse(wire::Refusal::UNAVAILABLE,
                     "The server is too busy, or cannot reach its database. Try again shortly.");
    }
    if (Session* const asker = to_.sessions.find(id)) {
      --asker->slow_requests;
      asker->changing_account = asker->changing_account && !changes_account;
      send_reply(*asker, request, *std::move(reply));
    }
  });
  return std::nullopt;
}

}  // namespace ninefold::service
