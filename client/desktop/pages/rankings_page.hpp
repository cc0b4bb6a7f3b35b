#pragma once

#include "client/desktop/pages/page.hpp"
#include "client/desktop/parts/choices.hpp"
#include "client/desktop/parts/listing.hpp"
#include "client/desktop/parts/pager.hpp"
#include "client/desktop/visit/visit.hpp"

namespace ninefold::desktop {

/// The leaderboards: by rating, and by best time for each kind of puzzle.
class RankingsPage : public Page {
public:
  explicit RankingsPage(Visit& visit);

  void refresh() override;
  void reload() override;

private:
  [[nodiscard]] bool by_time() const { return board_->current() == 1; }
  void choose_board();
  void turn(int step);

  Visit& visit_;
  Query<wire::Leaderboard> query_;
  int offset_ = 0;
  Segmented* board_;
  KindChoice kind_;
  QWidget* kinds_;
  Label* about_ = paragraph();
  Listing* ratings_;
  Listing* times_;
  Pager* pager_;
};

}  // namespace ninefold::desktop
