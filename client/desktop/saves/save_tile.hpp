#pragma once

#include <memory>

#include "client/core/saves/save.hpp"
#include "client/desktop/pages/shell.hpp"
#include "client/desktop/widgets/tile.hpp"

namespace ninefold::desktop {

class SaveSummary;

/// One game of the list. Pressing it plays the game, and its button deletes or restores it.
class SaveTile : public Tile {
public:
  explicit SaveTile(const Shell& shell);

  void present(std::shared_ptr<const client::Save> save);

private:
  void play();
  void delete_or_restore();

  const Shell& shell_;
  std::shared_ptr<const client::Save> save_;
  Button* bin_;
  SaveSummary* summary_;
};

}  // namespace ninefold::desktop
