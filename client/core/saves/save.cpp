#include "client/core/saves/save.hpp"

namespace ninefold::client {

Save twin_of(Save save, Stamp stamp) {
  save.game.id = new_game_id();
  save.stamp = stamp;
  save.twin = true;
  if (save.tether) {
    save.tether = Tether{.owner = save.tether->owner};
  }
  return save;
}

}  // namespace ninefold::client
