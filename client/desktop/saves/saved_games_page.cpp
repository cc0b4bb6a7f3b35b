#include "client/desktop/saves/saved_games_page.hpp"

#include <algorithm>

#include "client/core/saves/bin.hpp"
#include "client/desktop/language/text.hpp"
#include "client/desktop/parts/pager.hpp"
#include "client/desktop/saves/save_tile.hpp"
#include "client/desktop/saves/saved_games.hpp"
#include "client/desktop/saves/sync_line.hpp"
#include "client/desktop/widgets/reflow.hpp"
#include "client/desktop/widgets/scroller.hpp"
#include "client/desktop/widgets/segmented.hpp"

namespace ninefold::desktop {
namespace {

QString shelf_remark(client::Shelf shelf, bool empty) {
  switch (shelf) {
    case client::Shelf::in_progress: break;
    case client::Shelf::finished:
      return empty ? Text::tr("No finished games yet.")
                   : Text::tr("The last %1 finished games are kept.")
                         .arg(client::finished_games_kept);
    case client::Shelf::deleted:
      return Text::tr("A game that you delete stays here for %1 days.")
          .arg(client::time_in_bin.count());
  }
  return empty ? Text::tr("No game is in progress. Each one is saved here as you play.")
               : QString();
}

}  // namespace

SavedGamesPage::SavedGamesPage(const Shell& shell)
    : shell_(shell),
      shelf_(new Segmented(Text::tr("Which games"),
                           {Text::tr("In progress"), Text::tr("Finished", "saved games"),
                            Text::tr("Deleted", "saved games")},
                           [this](int) { turn_to(0); })),
      sync_(new SyncLine(shell)),
      grid_(tile_grid(320)),
      remark_(paragraph()),
      new_game_(new Button(
          Text::tr("New game"), [&shell] { shell.new_game(shell.preferences.kind.variant); },
          Button::Look::primary)),
      pager_(new Pager(Text::tr("Newer"), Text::tr("Older"),
                       [this](int pages) { turn_to(page_ + pages); })) {
  auto* title = new Label(Text::tr("Saved games"), Type::title, &Theme::text, Label::Flow::wrap);
  remark_->setAlignment(Qt::AlignCenter);
  shelf_->set_current(0);
  fill_page(*this,
            column(16, {columns(12, 640, {{title, 1}, shelf_}), sync_, group(grid_), pager_, Gap{8},
                        remark_, row(0, {Stretch{}, new_game_, Stretch{}}), Stretch{}}));
  setFocusProxy(shelf_);
  shell.games.watch(this, [this] {
    if (isVisible()) {
      refresh();
    }
  });
}

void SavedGamesPage::showEvent(QShowEvent* /*event*/) {
  shell_.games.reload();
}

void SavedGamesPage::turn_to(int page) {
  page_ = page;
  refresh();
}

void SavedGamesPage::refresh() {
  const auto& all = shell_.games.list();
  const auto shelf = static_cast<client::Shelf>(shelf_->current());
  const client::SaveList saves = all ? client::on_shelf(*all, shelf) : client::SaveList();
  const auto count = static_cast<int>(saves.size());
  page_ = std::clamp(page_, 0, std::max(count - 1, 0) / Pager::page_length);
  const int first = page_ * Pager::page_length;
  const int shown = std::min(count - first, Pager::page_length);

  while (std::ssize(tiles_) < shown) {
    grid_->addWidget(tiles_.emplace_back(new SaveTile(shell_)));
  }
  for (int place = 0; SaveTile * tile : tiles_) {
    if (place < shown) {
      tile->present(saves[first + place]);
    }
    tile->setVisible(place++ < shown);
  }
  pager_->setVisible(count > Pager::page_length);
  pager_->present(Text::tr("%1–%2 of %3").arg(first + 1).arg(first + shown).arg(count), first > 0,
                  first + shown < count);
  remark_->say(all ? shelf_remark(shelf, saves.empty()) : Text::tr("Reading your games…"));
  new_game_->setVisible(all && saves.empty() && shelf == client::Shelf::in_progress);
  sync_->present();
}

}  // namespace ninefold::desktop
