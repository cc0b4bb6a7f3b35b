#include "client/desktop/pages/history_page.hpp"

#include <QHideEvent>

#include "client/desktop/language/text.hpp"
#include "client/desktop/parts/rows.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/card.hpp"
#include "client/desktop/widgets/scroller.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {
namespace {

std::vector<Table::Row> history_rows(const wire::History& history, std::uint64_t player) {
  std::vector<Table::Row> rows;
  for (const wire::PastRace& race : history.races()) {
    if (const wire::Standing* own = standing_of(race.standings(), player)) {
      rows.push_back({{{moment_text(std::chrono::milliseconds(race.ended_at_ms()))},
                       {kind_text(race.kind())},
                       {opponents_text(race, *own)},
                       {place_text(*own, race.standings_size())},
                       outcome_field(*own),
                       {QString::number(own->mistakes())},
                       rating_change_field(*own)}});
    }
  }
  return rows;
}

}  // namespace

HistoryPage::HistoryPage(Visit& visit)
    : visit_(visit),
      query_(visit.session(), [this] { refresh(); }),
      races_(new Listing(
          {{.title = Text::tr("When"), .width = 120, .dispensable = 1},
           {Text::tr("Puzzle")},
           {.title = Text::tr("Against"), .dispensable = 1},
           {Text::tr("Place"), 76},
           {Text::tr("Result"), 108, true},
           {Text::tr("Mistakes"), 64, true, 1},
           {Text::tr("Rating"), 96, true, 1}},
          {Text::tr("No races yet"), Text::tr("Every race that you run will be listed here.")},
          [this] { reload(); })),
      pager_(new Pager(Text::tr("Newer"), Text::tr("Older"), [this](int step) { turn(step); })) {
  fill_page(*this, column(16, {new Label(Text::tr("History"), Type::title),
                               {new Card(column(8, {{races_, 1}, pager_}), 12), 1}}));
}

void HistoryPage::refresh() {
  const wire::Player* player = visit_.session().player();
  if (!player) {
    return;
  }
  races_->present(query_, visit_.online(), [&](const wire::History& history) {
    return history_rows(history, player->id());
  });
  const bool newer = starts_.size() > 1;
  const bool older = query_.body() != nullptr && query_.body()->next() != 0;
  pager_->present(newer || older ? Text::tr("Page %1").arg(starts_.size()) : "", newer, older);
  pager_->setEnabled(visit_.online());
}

void HistoryPage::reload() {
  wire::GetHistory page;
  page.set_before(starts_.back());
  page.set_limit(Pager::page_length);
  query_.ask(client::request::history(page));
}

void HistoryPage::hideEvent(QHideEvent* event) {
  // The player comes back to their newest races, and may by then be another player.
  if (!event->spontaneous() && starts_.size() > 1) {
    starts_.resize(1);
    query_.forget();
  }
}

void HistoryPage::turn(int step) {
  if (step < 0) {
    starts_.pop_back();
  } else if (query_.body()->next() != starts_.back()) {
    starts_.push_back(query_.body()->next());
  }
  reload();
  refresh();
}

}  // namespace ninefold::desktop
