#pragma once

#include <vector>

#include "client/desktop/pages/page.hpp"
#include "client/desktop/pages/shell.hpp"

namespace ninefold::desktop {

class Button;
class Label;
class Pager;
class SaveTile;
class Segmented;
class SyncLine;

/// Every saved game with its thumbnail, on three shelves: in progress, finished and deleted.
class SavedGamesPage : public Page {
public:
  explicit SavedGamesPage(const Shell& shell);

  void refresh() override;

protected:
  void showEvent(QShowEvent* event) override;

private:
  void turn_to(int page);

  const Shell& shell_;
  int page_ = 0;
  Segmented* shelf_;
  SyncLine* sync_;
  QLayout* grid_;
  std::vector<SaveTile*> tiles_;
  Label* remark_;
  Button* new_game_;
  Pager* pager_;
};

}  // namespace ninefold::desktop
