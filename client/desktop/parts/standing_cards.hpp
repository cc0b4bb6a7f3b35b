#pragma once

#include "client/desktop/parts/listing.hpp"
#include "client/desktop/parts/rating_card.hpp"
#include "client/desktop/visit/visit.hpp"

namespace ninefold::desktop {

/// Three cards on how the player stands on a server. Their owner lays them out, and they show only
/// while the player is signed in.
class StandingCards {
public:
  explicit StandingCards(Visit& visit);

  [[nodiscard]] QWidget* rating() const { return rating_; }
  [[nodiscard]] QWidget* recent_races() const { return recent_card_; }
  [[nodiscard]] QWidget* top_players() const { return top_card_; }

  void refresh();
  void reload();

private:
  Visit& visit_;
  Query<wire::Leaderboard> board_;
  Query<wire::History> history_;
  RatingCard* rating_ = new RatingCard;
  Listing* recent_;
  Listing* top_;
  QWidget* recent_card_;
  QWidget* top_card_;
};

}  // namespace ninefold::desktop
