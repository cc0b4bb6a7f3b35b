#include "client/core/saves/sync_plan.hpp"

#include <algorithm>
#include <optional>
#include <set>

namespace ninefold::client {
namespace {

bool changed_elsewhere(const Tether& tether, const wire::SaveEntry& remote) {
  const Stamp theirs{remote.stamp()};
  return theirs != tether.agreed && (theirs == Stamp::none || theirs != tether.offered);
}

std::optional<Errand::Kind> errand_for(const Save& save, const wire::SaveEntry& remote) {
  using enum Errand::Kind;
  const Tether& tether = *save.tether;
  const Stamp theirs{remote.stamp()};
  if (save.version() == theirs) {
    const bool recorded = tether.agreed == theirs && tether.revision == remote.revision() &&
                          tether.offered == Stamp::none;
    return recorded ? std::nullopt : std::optional(agree);
  }
  if (!changed_elsewhere(tether, remote)) {
    return save.deleted_at ? delete_there : upload;
  }
  if (theirs != Stamp::none) {
    return download;
  }
  return superseded_by(save, remote) ? delete_here : upload;
}

}  // namespace

std::vector<Errand> plan_sync(const SaveList& saves, const RemoteSaves& remote,
                              const Owner& owner) {
  const bool only_account = std::ranges::all_of(
      saves, [&](const auto& save) { return !save->tether || save->tether->owner.is(owner); });
  std::vector<Errand> errands;
  std::set<std::string> here;
  for (const auto& save : saves) {
    here.insert(save->game.id);
    const auto listed = remote.find(save->game.id);
    wire::SaveEntry entry = listed == remote.end() ? wire::SaveEntry() : listed->second;
    entry.set_id(save->game.id);
    if (!save->tether && only_account && !save->deleted_at) {
      errands.push_back({Errand::Kind::adopt, entry});
    } else if (save->tether && save->tether->owner.is(owner)) {
      if (const auto kind = errand_for(*save, entry)) {
        errands.push_back({*kind, entry});
      }
    }
  }
  for (const auto& [id, entry] : remote) {
    if (entry.stamp() != 0 && !here.contains(id)) {
      errands.push_back({Errand::Kind::download, entry});
    }
  }
  std::ranges::stable_sort(errands, {}, &Errand::kind);
  return errands;
}

bool superseded_by(const Save& save, const wire::SaveEntry& remote) {
  // A server that was restored from a backup holds an older revision, or none.
  return save.deleted_at || save.stamp == Stamp{remote.stamp()} ||
         (save.tether && save.stamp == save.tether->agreed &&
          remote.revision() > save.tether->revision);
}

}  // namespace ninefold::client
