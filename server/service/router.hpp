#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "server/service/handlers/accounts.hpp"
#include "server/service/handlers/lobby.hpp"
#include "server/service/handlers/quick_match.hpp"
#include "server/service/handlers/rankings.hpp"
#include "server/service/handlers/saves.hpp"
#include "server/service/task.hpp"

namespace ninefold::service {

struct Handlers {
  Runtime& runtime;
  Sessions& sessions;
  Rooms& rooms;
  Accounts& accounts;
  Lobby& lobby;
  QuickMatch& quick_match;
  Rankings& rankings;
  Saves& saves;
};

/// Checks that a session may ask what it asks, hands the request to its subject's handler, and
/// sends the one reply.
class Router {
public:
  Router(Handlers handlers, std::string server_name);

  void route(Session& session, const wire::ClientMessage& message);

private:
  /// Each returns nothing when the reply comes later, or never.
  std::optional<Reply> greet(Session& session, const wire::ClientMessage& message);
  std::optional<Reply> route_for_anyone(Session& session, const wire::ClientMessage& message);
  std::optional<Reply> route_for_racer(Session& session, const wire::ClientMessage& message);
  std::optional<Reply> route_for_player(Session& session, const wire::ClientMessage& message);
  std::optional<Reply> route_for_saves(Session& session, const wire::ClientMessage& message);

  std::optional<Reply> start_slow(Session& session, std::uint32_t request, Task<Reply> task,
                                  bool changes_account);

  Handlers to_;
  std::string server_name_;
  TaskSet<Reply> slow_requests_;
};

}  // namespace ninefold::service
