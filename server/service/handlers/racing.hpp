#pragma once

#include "server/service/messages/replies.hpp"
#include "server/service/rooms.hpp"

/// The requests that a racer sends all the time. They touch no database and no other thread.
namespace ninefold::service {

[[nodiscard]] Reply answer_move(Rooms& rooms, rules::PlayerId player, const wire::Move& move,
                                const Runtime& runtime);
[[nodiscard]] Reply answer_ping(const Rooms& rooms, const Session& session, const Runtime& runtime);

}  // namespace ninefold::service
