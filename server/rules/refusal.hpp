#pragma once

#include <cstdint>

namespace ninefold::rules {

/// Why a command changed nothing.
enum class Refusal : std::uint8_t {
  not_in_room,
  room_full,
  racers_full,
  host_only,
  no_such_bot,
  race_in_progress,
  spectating,
  not_racing,
  not_started,
  race_over,
  paused,
  pause_used_up,
  pause_after_finish,
  locked_out,
  off_board,
  cell_fixed,
  nothing_to_erase,
  stale_sequence,
  too_many_commands,
};

}  // namespace ninefold::rules
