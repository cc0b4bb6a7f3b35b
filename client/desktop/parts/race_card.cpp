#include "client/desktop/parts/race_card.hpp"

#include "client/desktop/language/text.hpp"
#include "client/desktop/parts/choices.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/card.hpp"
#include "client/desktop/widgets/reflow.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {
namespace {

QString search_detail(const wire::MatchState& match) {
  if (match.others_online() == 0) {
    return Text::tr("Nobody else is online.");
  }
  return Text::tr("%n other player(s) online.", nullptr, static_cast<int>(match.others_online()));
}

}  // namespace

QLayout* race_heading(Type type) {
  return column(8, {new Label(Text::tr("Race", "a contest"), type),
                    paragraph(Text::tr("Same puzzle, same start. The first full grid wins."))});
}

RaceCard::RaceCard(Visit& visit, const Shell& shell)
    : visit_(visit),
      shell_(shell),
      bots_instead_(new Button(
          Text::tr("Race bots instead"), [this] { race_bots(); }, Button::Look::primary,
          Button::Height::large)),
      levels_(level_choice([this](Level chosen) { choose(chosen); })),
      ways_(make_ways()),
      search_(make_search()) {
  QLayout* content = column(16, {race_heading(), levels_, ways_, search_, error_});
  setLayout(column(0, {new Card(content, 28)}));
}

QWidget* RaceCard::make_ways() {
  using enum Button::Look;
  constexpr auto large = Button::Height::large;
  const auto race_friends = [this] { visit_.race_friends(level(), complain_); };
  return group(columns(
      12, 0,
      {new Button(Text::tr("Race friends"), race_friends, primary, large),
       new Button(
           Text::tr("Find an opponent"), [this] { find_opponent(); }, plain, large),
       new Button(Text::tr("Race bots"), [this] { race_bots(); }, plain, large), Stretch{}}));
}

QWidget* RaceCard::make_search() {
  auto* cancel = new Button(
      Text::tr("Cancel"), [this] { visit_.act(client::request::cancel_match(), complain_); },
      Button::Look::plain, Button::Height::large);
  return group(flow(12, {{column(0, {search_title_, search_detail_}), 1}, bots_instead_, cancel}));
}

void RaceCard::refresh() {
  const wire::MatchState& match = visit_.session().match();
  levels_->set_current(static_cast<int>(level()));
  ways_->setVisible(!match.searching());
  ways_->setEnabled(visit_.online() && !visit_.gathering_bots());
  search_->setVisible(match.searching());
  search_->setEnabled(!visit_.gathering_bots());
  search_title_->setText(Text::tr("Searching on %1…").arg(level_text(match.level())));
  search_detail_->setText(search_detail(match));
  bots_instead_->setVisible(match.offer_bots());
}

void RaceCard::choose(Level level) {
  shell_.choose(&Preferences::level, level);
  error_->hide();
  if (visit_.session().match().searching()) {
    find_opponent();
  }
}

void RaceCard::find_opponent() {
  visit_.act(client::request::find_match(level()), complain_);
}

void RaceCard::race_bots() {
  error_->hide();
  visit_.race_bots(level(), complain_);
  refresh();
}

}  // namespace ninefold::desktop
