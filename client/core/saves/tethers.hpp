#pragma once

#include <string>

#include "client/core/saves/save_folder.hpp"
#include "proto/save.pb.h"

/// The disk's half of each Errand. The player may have changed a save since the errand was planned,
/// so each looks at it again, within its turn at the folder.
namespace ninefold::client::tethers {

/// Gives every game of no account to this one.
Result<> adopt_all(SaveFolder& folder, const Owner& owner);

/// Records that the server holds this version of a game, which came from here.
Result<> agree(SaveFolder& folder, const wire::SaveEntry& remote);

/// Moves the game to the bin, unless it has changed here.
Result<> accept_deletion(SaveFolder& folder, const wire::SaveEntry& remote, WallTime now);

struct Offer {
  Stamp stamp = Stamp::none;
  std::string bytes;  ///< Empty if the game is gone.
};
/// Fills in what to send in place of `remote`, and records that it is on its way.
Result<> offer(SaveFolder& folder, const wire::SaveEntry& remote, Offer& made);

/// Stores the version that came from the server. One here that it does not supersede becomes a
/// twin. Fails with `invalid` or `unsupported` for bytes that cannot be used.
Result<> accept(SaveFolder& folder, const Owner& owner, const wire::SaveEntry& remote,
                const std::string& bytes, WallTime now);

}  // namespace ninefold::client::tethers
