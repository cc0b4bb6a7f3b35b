#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "proto/invite.hpp"
#include "proto/refusal.pb.h"

namespace ninefold::client {

/// What a Session asks of whoever owns its socket.
namespace order {

/// Open TCP and TLS 1.3 with any certificate, then call `link_opened` or `link_lost`.
struct Connect {
  proto::Address address;
};

struct Send {
  std::string bytes;
};

/// Drop the link or the attempt at once, and report nothing more of it.
struct Close {};

}  // namespace order

using Order = std::variant<order::Connect, order::Send, order::Close>;

enum class Status : std::uint8_t {
  connecting,    ///< The first attempt is under way.
  online,        ///< Welcomed and, if there is a token, signed in with it.
  reconnecting,  ///< The link or an attempt failed. The session keeps trying.
  stopped,       ///< Nothing happens until `start`.
};

/// Why a session is not online.
struct Trouble {
  enum class Cause : std::uint8_t {
    none,
    unreachable,  ///< The link failed, fell silent, or was closed by the server.
    unknown_pin,  ///< No pin was expected. Show `pin`, and make a new session with it.
    wrong_pin,    ///< Another server answers at this address.
    refused,      ///< For good: see `code`, such as REPLACED, BAD_TOKEN or CLIENT_TOO_OLD.
  };

  Cause cause = Cause::none;
  std::string message;  ///< A sentence for the player, as plain text.
  wire::Refusal::Code code = wire::Refusal::CODE_UNSPECIFIED;
  std::string pin;  ///< The pin that the server showed, for the two causes about pins.
};

}  // namespace ninefold::client
