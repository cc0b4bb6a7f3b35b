#include "client/desktop/saves/save_tile.hpp"

#include "client/desktop/language/text.hpp"
#include "client/desktop/saves/save_summary.hpp"
#include "client/desktop/saves/saved_games.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {

SaveTile::SaveTile(const Shell& shell)
    : Tile({}, row(0, {}), [this] { play(); }),
      shell_(shell),
      bin_(new Button(
          {}, [this] { delete_or_restore(); }, Button::Look::quiet, Button::Height::small)),
      summary_(new SaveSummary(row(0, {Stretch{}, bin_}))) {
  layout()->addWidget(summary_);
}

void SaveTile::present(std::shared_ptr<const client::Save> save) {
  if (save == save_ && isVisible()) {
    return;
  }
  save_ = std::move(save);
  summary_->present(*save_);
  set_label(summary_->title());
  setAccessibleDescription(summary_->details());
  bin_->set_label(save_->deleted_at ? Text::tr("Restore") : Text::tr("Delete", "a saved game"));
  bin_->setAccessibleDescription(summary_->title());
}

void SaveTile::play() {
  if (save_->deleted_at) {
    shell_.games.restore(save_->game.id);
  }
  shell_.games.resume(save_->game.id, this, shell_.play);
}

void SaveTile::delete_or_restore() {
  if (save_->deleted_at) {
    shell_.games.restore(save_->game.id);
  } else {
    shell_.games.remove(save_->game.id);
  }
}

}  // namespace ninefold::desktop
