#pragma once

#include "client/desktop/pages/page.hpp"
#include "client/desktop/parts/listing.hpp"
#include "client/desktop/parts/race_card.hpp"
#include "client/desktop/parts/rating_card.hpp"

namespace ninefold::desktop {

/// Where a player who is in no room starts a race, and sees how they stand.
class HomePage : public Page {
public:
  HomePage(Visit& visit, const Shell& shell);

  void refresh() override;
  void reload() override;

private:
  Visit& visit_;
  Query<wire::Leaderboard> board_;
  Query<wire::History> history_;
  RaceCard* race_;
  RatingCard* rating_ = new RatingCard;
  Listing* recent_;
  Listing* top_;
};

}  // namespace ninefold::desktop
