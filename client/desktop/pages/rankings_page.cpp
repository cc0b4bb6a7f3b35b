#include "client/desktop/pages/rankings_page.hpp"

#include <algorithm>

#include "client/desktop/language/text.hpp"
#include "client/desktop/parts/rows.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/card.hpp"
#include "client/desktop/widgets/reflow.hpp"
#include "client/desktop/widgets/scroller.hpp"
#include "client/desktop/widgets/stacks.hpp"
#include "client/desktop/widgets/text_field.hpp"

namespace ninefold::desktop {
namespace {

std::vector<Table::Row> rating_rows(const wire::Leaderboard& board) {
  return leaderboard_rows(board, [](const wire::LeaderboardRow& entry) {
    const wire::Player& player = entry.player();
    return std::vector<Table::Field>{
        {QString::number(player.races())}, {QString::number(player.wins())}, {rating_text(player)}};
  });
}

std::vector<Table::Row> time_rows(const wire::Leaderboard& board) {
  return leaderboard_rows(board, [](const wire::LeaderboardRow& entry) {
    return std::vector<Table::Field>{{precise_clock_text(client::Millis(entry.best_ms()))}};
  });
}

}  // namespace

RankingsPage::RankingsPage(Visit& visit)
    : visit_(visit),
      query_(visit.session(), [this] { refresh(); }),
      board_(new Segmented(Text::tr("Board", "a leaderboard"),
                           {Text::tr("Rating"), Text::tr("Best times")},
                           [this](int) { choose_board(); })),
      kind_([this] { choose_board(); }),
      kinds_(group(
          column(16, {captioned(kind_.size), captioned(kind_.variant), captioned(kind_.level)}))),
      ratings_(new Listing({{"#", 40},
                            {Text::tr("Player")},
                            {Text::tr("Races"), 56, true, 1},
                            {Text::tr("Wins"), 56, true, 1},
                            {Text::tr("Rating"), 72, true}},
                           {Text::tr("Nobody is ranked yet"),
                            Text::tr("The first race between two people opens the board.")},
                           [this] { reload(); })),
      times_(new Listing({{"#", 40}, {Text::tr("Player")}, {Text::tr("Best time"), 88, true}},
                         {Text::tr("No times yet"),
                          Text::tr("Finish a race of this kind, and the record is yours.")},
                         [this] { reload(); })),
      pager_(new Pager(Text::tr("Previous"), Text::tr("Next"), [this](int step) { turn(step); })) {
  auto* choices = new Card(column(16, {captioned(board_), kinds_, about_}));
  QBoxLayout* side = column(0, {choices});
  side->setAlignment(choices, Qt::AlignTop);
  auto* table = new Card(column(8, {{ratings_, 1}, {times_, 1}, pager_}), 12);
  fill_page(*this, column(16, {new Label(Text::tr("Rankings"), Type::title),
                               {columns(16, two_columns_width, {{side, 50}, {table, 89}}), 1}}));
}

void RankingsPage::refresh() {
  kinds_->setVisible(by_time());
  times_->setVisible(by_time());
  ratings_->setVisible(!by_time());
  if (by_time()) {
    times_->present(query_, visit_.online(), time_rows);
    about_->setText(
        Text::tr("Every finish in a race that was never paused counts, also against bots."));
  } else {
    ratings_->present(query_, visit_.online(), rating_rows);
    about_->setText(Text::tr(
        "Everyone starts at 1500. Classic 9×9 races between people, under the usual rules, move "
        "it. A question mark means fewer than five such races."));
  }

  const int total = query_.body() ? static_cast<int>(query_.body()->total()) : 0;
  const int end = std::min(offset_ + Pager::page_length, total);
  const QString count =
      total > Pager::page_length
          ? Text::tr("%1–%2 of %n player(s)", nullptr, total).arg(offset_ + 1).arg(end)
          : Text::tr("%n player(s)", nullptr, total);
  pager_->present(total == 0 ? "" : count, offset_ > 0, end < total);
  pager_->setEnabled(visit_.online());
}

void RankingsPage::reload() {
  wire::GetLeaderboard page;
  if (by_time()) {
    *page.mutable_best_times() = kind_.kind();
  }
  page.set_offset(offset_);
  page.set_limit(Pager::page_length);
  query_.ask(client::request::leaderboard(page));
}

void RankingsPage::choose_board() {
  offset_ = 0;
  query_.forget();
  reload();
  refresh();
}

void RankingsPage::turn(int step) {
  offset_ += step * Pager::page_length;
  reload();
  refresh();
}

}  // namespace ninefold::desktop
