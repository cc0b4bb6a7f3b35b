#include "client/core/saves/bin.hpp"

namespace ninefold::client {
namespace {

bool may_be_erased(const Save& save, WallTime now) {
  const bool on_server =
      save.tether && (save.tether->agreed != Stamp::none || save.tether->offered != Stamp::none);
  return save.deleted_at && now - *save.deleted_at > time_in_bin && !on_server;
}

Shelf shelf_of(const Save& save) {
  if (save.deleted_at) {
    return Shelf::deleted;
  }
  return save.game.finished ? Shelf::finished : Shelf::in_progress;
}

}  // namespace

SaveList on_shelf(SaveList saves, Shelf shelf) {
  std::erase_if(saves, [shelf](const auto& save) { return shelf_of(*save) != shelf; });
  return saves;
}

Result<> delete_game(SaveFolder& folder, const std::string& id, WallTime now) {
  return folder.edit(id, [&](Save& save) { save.deleted_at = now; });
}

Result<> restore_game(SaveFolder& folder, const std::string& id, WallTime now) {
  return folder.edit(id, [&](Save& save) {
    save.deleted_at.reset();
    // Or an old finished game would be the first to go again.
    if (save.game.finished) {
      save.saved_at = now;
    }
  });
}

void tidy_games(SaveFolder& folder, WallTime now) {
  if (folder.list().empty()) {
    return;
  }
  auto turn = folder.take_turn();
  if (!turn) {
    return;
  }
  int finished = 0;
  for (const auto& listed : turn->list()) {
    if (may_be_erased(*listed, now)) {
      turn->erase(listed->game.id);
    } else if (shelf_of(*listed) == Shelf::finished && ++finished > finished_games_kept) {
      if (auto save = turn->read(listed->game.id); save && *save) {
        (*save)->deleted_at = now;
        [[maybe_unused]] const Result<> else_next_time = turn->write(**save);
      }
    }
  }
}

}  // namespace ninefold::client
