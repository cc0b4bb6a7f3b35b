#pragma once

#include "client/desktop/widgets/label.hpp"
#include "proto/ranking.pb.h"

namespace ninefold::desktop {

/// The player's rating, their rank, and how the rating has moved.
class RatingCard : public QWidget {
public:
  RatingCard();

  /// `board` and `history` are null until they have loaded.
  void present(const wire::Player& player, const wire::Leaderboard* board,
               const wire::History* history);

private:
  class Sparkline;

  Label* rating_ = new Label({}, Type::title);
  Label* change_ = new Label({}, Type::strong);
  Label* rank_ = new Label({}, Type::body, &Theme::quiet);
  Sparkline* line_;
  Label* note_ = new Label({}, Type::small, &Theme::quiet, Label::Flow::wrap);
};

}  // namespace ninefold::desktop
