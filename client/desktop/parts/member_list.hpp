#pragma once

#include <QWidget>
#include <cstdint>
#include <functional>
#include <vector>

#include "proto/room.pb.h"

namespace ninefold::desktop {

/// Who is in a room: the racers, then the spectators.
class MemberList : public QWidget {
public:
  /// `remove_bot` gets the id of the bot that the host wants gone.
  explicit MemberList(std::function<void(std::uint64_t)> remove_bot);

  void present(const wire::RoomState& room, std::uint64_t own_id);

private:
  class Line;

  std::function<void(std::uint64_t)> remove_bot_;
  std::vector<Line*> lines_;  ///< Used again, so that the keyboard's focus outlasts a change.
};

}  // namespace ninefold::desktop
