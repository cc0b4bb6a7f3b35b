#include "client/core/saves/save.hpp"

#include <algorithm>

namespace ninefold::client {

bool continues(const GameState& later, const GameState& earlier) {
  if (later.puzzle != earlier.puzzle || (earlier.assisted && !later.assisted) ||
      (earlier.finished && !later.finished)) {
    return false;
  }
  if (later.history == earlier.history) {
    return later.marks == earlier.marks;
  }
  const std::vector<Action>& done = earlier.history.done();
  return !earlier.history.can_redo() && later.history.done().size() > done.size() &&
         std::equal(done.begin(), done.end(), later.history.done().begin());
}

Save twin_of(Save save, Stamp stamp) {
  save.game.id = new_game_id();
  save.stamp = stamp;
  save.twin = true;
  if (save.tether) {
    save.tether = Tether{.owner = save.tether->owner};
  }
  return save;
}

std::shared_ptr<const Save> latest_unfinished(const SaveList& saves) {
  const auto found = std::ranges::find_if(
      saves, [](const auto& save) { return !save->game.finished && !save->deleted_at; });
  return found == saves.end() ? nullptr : *found;
}

}  // namespace ninefold::client
