#include "client/desktop/pages/results_page.hpp"

#include <QLocale>
#include <QScrollBar>
#include <algorithm>

#include "client/desktop/language/text.hpp"
#include "client/desktop/parts/rows.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/card.hpp"
#include "client/desktop/widgets/reflow.hpp"
#include "client/desktop/widgets/scroller.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {
namespace {

constexpr int table_padding = 12;

/// As tall as it is wide, so that what follows it comes right under the grid.
class SquareBoard : public BoardView {
public:
  [[nodiscard]] bool hasHeightForWidth() const override { return true; }
  [[nodiscard]] int heightForWidth(int width) const override { return width; }
};

/// Nothing for a racer who filled too few cells to have a pace.
QString pace_text(const std::vector<RaceTrace::Point>& line) {
  const RaceTrace::Point& last = line.back();
  if (last.filled < 2) {
    return {};
  }
  const double seconds = std::chrono::duration<double>(last.time).count();
  return Text::tr("You filled a cell every %1 s.")
      .arg(QLocale().toString(seconds / last.filled, 'f', 1));
}

QString result_title(const wire::RaceResult& result, const wire::Standing* own) {
  if (!own) {
    const bool won = !result.standings().empty() && result.standings(0).has_finish_ms();
    return won ? Text::tr("%1 won").arg(isolated(result.standings(0).player().name()))
               : Text::tr("Nobody finished");
  }
  if (own->has_finish_ms()) {
    const QString time = clock_text(client::Millis(own->finish_ms()));
    return own->place() == 1 ? Text::tr("You won, in %1").arg(time)
                             : Text::tr("%1 place, in %2").arg(ordinal(own->place()), time);
  }
  return own->status() == wire::SEAT_STATUS_GAVE_UP
             ? Text::tr("You gave up")
             : Text::tr("%1 place").arg(ordinal(own->place()));
}

std::vector<Table::Row> standing_rows(const client::Race& race, const wire::Standing* own) {
  const auto& seats = race.state().seats();
  std::vector<Table::Row> rows;
  for (const wire::Standing& standing : race.state().result().standings()) {
    const auto seat = std::ranges::find(seats, standing.player().id(),
                                        [](const wire::Seat& one) { return one.player().id(); });
    Table::Field name = player_field(standing.player());
    name.racer = {static_cast<int>(seat - seats.begin()), race.own_seat().value_or(-1)};
    rows.push_back({.fields = {{has_place(standing) ? QString::number(standing.place()) : "–"},
                               name,
                               outcome_field(standing),
                               {QString::number(standing.mistakes())}},
                    .own = &standing == own});
    if (race.state().rated()) {
      rows.back().fields.push_back(rating_change_field(standing));
    }
  }
  return rows;
}

QString storage_text(const wire::RaceState& race) {
  switch (race.result().storage()) {
    case wire::RaceResult::SAVING: return Text::tr("Saving the result…");
    case wire::RaceResult::NOT_SAVED:
      return Text::tr(
          "The server could not save this race. The standings hold, and no rating changed.");
    default: return race.rated() ? "" : Text::tr("This race was not rated.");
  }
}

QString wishes_text(const wire::RoomState& room, std::uint64_t own_id) {
  QStringList names;
  for (const wire::Member& member : room.members()) {
    if (member.ready() && member.bot_owner() == 0 && member.player().id() != own_id) {
      names << isolated(member.player().name());
    }
  }
  if (names.size() > 1) {
    return Text::tr("%n racer(s) want a rematch.", nullptr, static_cast<int>(names.size()));
  }
  return names.empty() ? "" : Text::tr("%1 wants a rematch.").arg(names.front());
}

}  // namespace

ResultsPage::ResultsPage(Visit& visit, const Shell& shell)
    : visit_(visit),
      shell_(shell),
      room_(new Button(Text::tr("Back to room"), [&shell] { shell.go(Screen::room); })),
      rematch_(new Button(
          Text::tr("Rematch"), [this] { rematch(); }, Button::Look::primary)),
      standings_(new Table({{"#", 20},
                            {Text::tr("Racer")},
                            {Text::tr("Result"), 108, true},
                            {Text::tr("Mistakes"), 64, true, 2},
                            {Text::tr("Rating"), 104, true, 1}})),
      standings_scroller_(new Scroller(column(0, {standings_, Stretch{}}))),
      standings_card_(new Card(column(0, {standings_scroller_}), table_padding)),
      chart_card_(new Card(column(12, {caption(Text::tr("Cells filled")), {chart_, 1}}))),
      board_(new SquareBoard) {
  // The standings take what they need, up to two thirds, and the chart takes the rest.
  QLayout* left = column(16, {{standings_card_, 2}, {chart_card_, 1}});
  fill_page(
      *this,
      column(16, {make_heading(),
                  error_,
                  {columns(16, two_columns_width, {{left, 69}, {make_board_card(), 42}}), 1}}));
  connect(standings_scroller_->verticalScrollBar(), &QScrollBar::rangeChanged, this,
          [this] { show_own_row(); });
}

QLayout* ResultsPage::make_heading() {
  auto* leave = new Button(Text::tr("Leave room"),
                           [this] { visit_.act(client::request::leave_room(), complain_); });
  return flow(12, {title_, best_, Stretch{}, flow(12, {{leave, 1}, {room_, 1}, {rematch_, 1}})});
}

QWidget* ResultsPage::make_board_card() {
  const auto reveal = [this] {
    visit_.board().reveal();
    refresh();
  };
  unfinished_ =
      group(column(8, {new Button(Text::tr("Finish unranked"), [this] { shell_.go(Screen::race); }),
                       new Button(Text::tr("Show solution"), reveal)}));
  return new Card(column(12, {row(12, {{board_caption_, 1}, kind_}), board_, unfinished_, pace_,
                              storage_, Stretch{}, wishes_}));
}

void ResultsPage::refresh() {
  const client::Session& session = visit_.session();
  if (!session.race() || !session.member()) {
    return;
  }
  const client::Race& race = *session.race();
  const wire::RaceResult& result = race.state().result();
  const wire::Standing* own = standing_of(result.standings(), session.player()->id());

  title_->setText(result_title(result, own));
  best_->say(
      own && own->personal_best()
          ? Text::tr("★ Your best on %1").arg(level_text(race.state().rules().kind().level()))
          : "");
  const bool racer = !session.member()->spectator();
  rematch_->setVisible(racer);
  rematch_->setEnabled(visit_.online());
  room_->set_look(racer ? Button::Look::plain : Button::Look::primary);

  standings_->set_rows(standing_rows(race, own));
  const bool witnessed = visit_.trace().witnessed(race);
  storage_->say(storage_text(race.state()));
  storage_->set_ink(result.storage() == wire::RaceResult::NOT_SAVED ? &Theme::wrong
                                                                    : &Theme::quiet);
  wishes_->say(wishes_text(*session.room(), session.player()->id()));
  pace_->say(witnessed && race.own_seat() ? pace_text(visit_.trace().lines()[*race.own_seat()])
                                          : "");
  chart_card_->setVisible(witnessed);
  limit_standings();
  if (witnessed) {
    chart_->present(race, visit_.trace());
  }
  present_board(race);
}

void ResultsPage::showEvent(QShowEvent* /*event*/) {
  show_own_row();
}

void ResultsPage::resizeEvent(QResizeEvent* /*event*/) {
  limit_standings();
}

// Long standings scroll by themselves, so that the heading and the player's row show together.
void ResultsPage::limit_standings() {
  const int whole = standings_->sizeHint().height() + 2 * table_padding;
  const bool alone = chart_card_->isHidden() && width() >= scaled(two_columns_width);
  standings_card_->setMaximumHeight(alone ? QWIDGETSIZE_MAX : std::min(whole, height() * 2 / 3));
}

void ResultsPage::show_own_row() {
  const QRect own = standings_->own_row();
  standings_scroller_->ensureVisible(0, own.center().y(), 0, own.height() * 3 / 2);
}

void ResultsPage::present_board(const client::Race& race) {
  // Someone who can still finish the puzzle is not shown its solution unasked.
  const bool unfinished =
      race.own_seat() && visit_.board().stage() == client::RaceBoard::Stage::unranked;
  unfinished_->setVisible(unfinished);
  board_caption_->setText(unfinished ? Text::tr("Your board") : Text::tr("The solution"));
  kind_->setText(kind_text(race.state().rules().kind()));
  if (race.puzzle() && race.solution()) {
    board_->set_picture(BoardPicture::of(
        *race.puzzle(), unfinished ? visit_.board().board()->grid() : *race.solution()));
  }
}

void ResultsPage::rematch() {
  visit_.act(client::request::set_ready(true), complain_, [this] { shell_.go(Screen::room); });
}

}  // namespace ninefold::desktop
