#pragma once

#include "server/service/messages/replies.hpp"
#include "server/service/ports/runtime.hpp"
#include "server/service/ports/store.hpp"
#include "server/service/task.hpp"

namespace ninefold::service {

/// Requests for leaderboards and history.
class Rankings {
public:
  Rankings(Runtime& runtime, ResultStore& store) : runtime_(runtime), store_(store) {}

  Task<Reply> leaderboard(rules::PlayerId asker, wire::GetLeaderboard request);
  Task<Reply> history(rules::PlayerId asker, wire::GetHistory request);

private:
  Runtime& runtime_;
  ResultStore& store_;
};

}  // namespace ninefold::service
