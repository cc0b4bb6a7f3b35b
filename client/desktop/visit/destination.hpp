#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

#include "engine/result.hpp"
#include "proto/invite.hpp"

namespace ninefold::desktop {

struct RoomCode {
  std::string code;
};

/// Where a piece of text leads.
using Destination = std::variant<proto::Invite, RoomCode, proto::Address>;

enum class Given : std::uint8_t {
  typed,
  /// Straight from the clipboard, which may hold anything. It counts as an address only with a
  /// port, so that a stray Ctrl+V never asks a name server about a password.
  pasted,
};

Result<Destination> destination_of(std::string_view text, Given given);

}  // namespace ninefold::desktop
