#include "client/desktop/pages/home_page.hpp"

#include "client/desktop/parts/open_field.hpp"
#include "client/desktop/parts/rows.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/card.hpp"
#include "client/desktop/widgets/scroller.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {
namespace {

constexpr std::size_t recent_races = 6;
constexpr int top_players = 8;

std::vector<Table::Row> recent_rows(const wire::History& history, std::uint64_t player) {
  std::vector<Table::Row> rows;
  for (const wire::PastRace& race : history.races()) {
    const wire::Standing* own = standing_of(race.standings(), player);
    if (own && rows.size() < recent_races) {
      Table::Field change = rating_change_field(*own);
      change.text.clear();
      rows.push_back({{{place_text(*own, race.standings_size())},
                       {.text = opponents_text(race, *own), .note = kind_text(race.kind())},
                       outcome_field(*own),
                       change}});
    }
  }
  return rows;
}

std::vector<Table::Row> top_rows(const wire::Leaderboard& board) {
  return leaderboard_rows(board, [](const wire::LeaderboardRow& entry) {
    return std::vector<Table::Field>{{rating_text(entry.player())}};
  });
}

Card* listing_card(const QString& title, Listing* listing) {
  // The table's own margin brings its text in line with the caption.
  return new Card(column(8, {Gap{8}, row(0, {Gap{8}, caption(title)}), {listing, 1}}), 12);
}

}  // namespace

HomePage::HomePage(Visit& visit, const Shell& shell)
    : visit_(visit),
      board_(visit.session(), [this] { refresh(); }),
      history_(visit.session(), [this] { refresh(); }),
      race_(new RaceCard(visit, shell)),
      recent_(new Listing(
          {{.width = 80}, {}, {.width = 108, .figures = true}, {.width = 40, .figures = true}},
          {"No races yet", "Bots are always ready for a first one."}, [this] { reload(); })),
      top_(new Listing(
          {{.width = 32}, {}, {.width = 48, .figures = true}},
          {"Nobody is ranked yet", "The first race between two people opens the board."},
          [this] { reload(); })) {
  auto* open = new OpenField(shell, "Paste an invite, a room code or a server’s address");
  rating_->setFixedHeight(208);
  QLayout* left =
      column(16, {race_, new Card(column(0, {open})), {listing_card("Recent races", recent_), 1}});
  QLayout* right = column(16, {rating_, {listing_card("Top players", top_), 1}});
  QWidget* side = group(right);
  side->setMinimumWidth(288);
  fill_page(*this, row(24, {{left, 94}, {side, 45}}));
}

void HomePage::refresh() {
  const wire::Player* player = visit_.session().player();
  if (!player) {
    return;
  }
  race_->refresh();
  rating_->present(*player, board_.body(), history_.body());
  recent_->present(history_, visit_.online(), [&](const wire::History& history) {
    return recent_rows(history, player->id());
  });
  top_->present(board_, visit_.online(), top_rows);
}

void HomePage::reload() {
  wire::GetLeaderboard top;
  top.set_limit(top_players);
  board_.ask(client::request::leaderboard(top));
  wire::GetHistory past;
  past.set_limit(proto::max_page_length);
  history_.ask(client::request::history(past));
}

}  // namespace ninefold::desktop
