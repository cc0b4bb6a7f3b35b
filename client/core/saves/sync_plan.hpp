#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "client/core/saves/save.hpp"
#include "proto/save.pb.h"

namespace ninefold::client {

/// What an account holds on its server, by game.
using RemoteSaves = std::map<std::string, wire::SaveEntry>;

/// One thing to do for one game, to bring this computer and the server into line.
struct Errand {
  /// In the order of doing: a deletion frees quota, and a game that arrives may be awaited.
  enum class Kind : std::uint8_t {
    adopt,         ///< The game belongs to no account yet.
    agree,         ///< Both sides hold the same version, and the save does not say so yet.
    delete_here,   ///< It was deleted elsewhere, and not changed here.
    delete_there,  ///< It was deleted here, and not changed elsewhere.
    download,      ///< It is new or changed elsewhere. If also here, this side becomes a twin.
    upload,        ///< It is new or changed here. A change outweighs a deletion elsewhere.
  };

  Kind kind = Kind::agree;
  /// With revision 0 for a game that the server does not know.
  wire::SaveEntry remote;
};

/// Compares each game with the last version that both sides held. A game of another account is
/// never touched. Nor is a game of no account, once any game here belongs to another.
[[nodiscard]] std::vector<Errand> plan_sync(const SaveList& saves, const RemoteSaves& remote,
                                            const Owner& owner);

/// Whether the server's version can take this save's place with nothing lost.
[[nodiscard]] bool superseded_by(const Save& save, const wire::SaveEntry& remote);

}  // namespace ninefold::client
