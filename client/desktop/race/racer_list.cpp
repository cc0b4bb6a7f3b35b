#include "client/desktop/race/racer_list.hpp"

#include <algorithm>
#include <utility>

#include "client/desktop/language/text.hpp"

namespace ninefold::desktop {

RacerList::RacerList() {
  setAccessibleName(Text::tr("Racers"));
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void RacerList::set_racers(const std::vector<RacerSummary>& racers) {
  // A racer keeps their card, so that overtaking moves it.
  std::vector<RacerCard*> unclaimed = std::exchange(cards_, {});
  for (const RacerSummary& racer : racers) {
    const auto old = std::ranges::find(unclaimed, racer.seat,
                                       [](const RacerCard* card) { return card->racer().seat; });
    RacerCard* card = old == unclaimed.end() ? new RacerCard(this) : *old;
    std::erase(unclaimed, card);
    card->set_racer(racer);
    cards_.push_back(card);
  }
  qDeleteAll(unclaimed);
  constexpr int tightest_row = 36;
  setMinimumHeight(static_cast<int>(cards_.size() + 1) / 2 * tightest_row);
  arrange();
}

void RacerList::resizeEvent(QResizeEvent* /*event*/) {
  arrange();
}

void RacerList::arrange() {
  constexpr int tallest = 116;
  constexpr int tightest_in_one_column = 40;
  const int count = static_cast<int>(cards_.size());
  const int columns = count * tightest_in_one_column > height() ? 2 : 1;
  const int rows = std::max(1, (count + columns - 1) / columns);
  const int gap = std::clamp(height() / rows / 32 * 4, 4, 12);
  const QSize card((width() + gap) / columns - gap,
                   std::min(tallest, (height() + gap) / rows - gap));
  for (int i = 0; i < count; ++i) {
    const QPoint corner(i < rows ? 0 : width() - card.width(), i % rows * (card.height() + gap));
    cards_[i]->move_to(QRect(corner, card));
    cards_[i]->show();
  }
}

}  // namespace ninefold::desktop
