#pragma once

#include <QWidget>
#include <vector>

#include "client/desktop/race/racer_card.hpp"

namespace ninefold::desktop {

/// Every racer's card, leader first. It never scrolls: cards shrink, and then form two columns.
class RacerList : public QWidget {
public:
  RacerList();

  void set_racers(const std::vector<RacerSummary>& racers);
  /// In the order shown.
  [[nodiscard]] const std::vector<RacerCard*>& cards() const { return cards_; }

protected:
  void resizeEvent(QResizeEvent* event) override;

private:
  void arrange();

  std::vector<RacerCard*> cards_;
};

}  // namespace ninefold::desktop
