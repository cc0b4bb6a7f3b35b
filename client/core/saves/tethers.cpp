#include "client/core/saves/tethers.hpp"

#include <algorithm>
#include <utility>

#include "client/core/saves/save_format.hpp"
#include "client/core/saves/sync_plan.hpp"

namespace ninefold::client::tethers {
namespace {

Tether agreed_tether(Owner owner, const wire::SaveEntry& remote) {
  return {
      .owner = std::move(owner), .agreed = Stamp{remote.stamp()}, .revision = remote.revision()};
}

/// A save that has lost its tether since the errand was planned is left as it is.
Result<> edit_tethered(SaveFolder& folder, const wire::SaveEntry& remote,
                       const std::function<void(Save&, Tether&)>& change) {
  return folder.edit(remote.id(), [&](Save& save) {
    if (save.tether) {
      change(save, *save.tether);
    }
  });
}

}  // namespace

Result<> adopt_all(SaveFolder& folder, const Owner& owner) {
  const auto adopt = [&](Save& save) { save.tether = save.tether.value_or(Tether{owner}); };
  for (const auto& listed : folder.list()) {
    if (!listed->tether && !listed->deleted_at) {
      if (auto adopted = folder.edit(listed->game.id, adopt); !adopted) {
        return adopted;
      }
    }
  }
  return {};
}

Result<> agree(SaveFolder& folder, const wire::SaveEntry& remote) {
  return edit_tethered(
      folder, remote, [&](Save&, Tether& tether) { tether = agreed_tether(tether.owner, remote); });
}

Result<> accept_deletion(SaveFolder& folder, const wire::SaveEntry& remote, WallTime now) {
  return edit_tethered(folder, remote, [&](Save& save, Tether& tether) {
    if (superseded_by(save, remote)) {
      save.deleted_at = now;
      tether = agreed_tether(tether.owner, remote);
    }
  });
}

Result<> offer(SaveFolder& folder, const wire::SaveEntry& remote, Offer& made) {
  return edit_tethered(folder, remote, [&](Save& save, Tether& tether) {
    if (!save.deleted_at) {
      made = {save.stamp, encode_save({save.game, save.stamp, save.saved_at, save.twin})};
      tether = agreed_tether(tether.owner, remote);
      tether.offered = save.stamp;
    }
  });
}

Result<> accept(SaveFolder& folder, const Owner& owner, const wire::SaveEntry& remote,
                const std::string& bytes, WallTime now) {
  auto theirs = decode_save(bytes);
  if (!theirs && theirs.error().code == Error::Code::unsupported) {
    return Error{Error::Code::unsupported,
                 "A game in your account needs a newer version of Ninefold, and is left as it is."};
  }
  if (!theirs || theirs->game.id != remote.id() || theirs->stamp != Stamp{remote.stamp()}) {
    return Error{Error::Code::invalid, "A game in your account is damaged, and is left as it is."};
  }
  auto turn = folder.take_turn();
  if (!turn) {
    return turn.error();
  }
  auto ours = turn->read(remote.id());
  if (!ours) {
    return ours.error();
  }
  if (*ours && !superseded_by(**ours, remote) && !continues(theirs->game, (*ours)->game)) {
    if (continues((*ours)->game, theirs->game)) {
      (*ours)->tether = agreed_tether(owner, remote);
      return turn->write(**ours);
    }
    if (auto kept = turn->write(twin_of(**ours, (*ours)->stamp)); !kept) {
      return kept;
    }
    folder.notify("A game was changed on two computers. Both versions are in your saved games.");
  }
  // Or a clock that runs ahead would keep this the last game played, whatever is played here.
  theirs->saved_at = std::min(theirs->saved_at, now);
  theirs->deleted_at.reset();
  theirs->tether = agreed_tether(owner, remote);
  return turn->write(*theirs);
}

}  // namespace ninefold::client::tethers
