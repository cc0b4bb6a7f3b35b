#include "client/desktop/race/scoreboard.hpp"

#include <algorithm>

#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {

using namespace std::chrono_literals;

Scoreboard::Scoreboard()
    : clock_(new Label({}, Type::display, &Theme::text, Label::Flow::figures)),
      place_(new Label({}, Type::heading)),
      field_(new Label({}, Type::heading, &Theme::quiet)),
      time_left_(new Label({}, Type::strong, &Theme::quiet, Label::Flow::figures)) {
  field_->setFont(font_for(18, QFont::Normal));
  time_left_->setAlignment(Qt::AlignRight);
  setLayout(row(
      8,
      {clock_,
       {column(0, {Stretch{}, row(4, {Stretch{}, place_, field_}), time_left_, Stretch{}}), 1}}));
  setFixedHeight(52);
}

void Scoreboard::show_race(const client::Race& race, const std::vector<RacerSummary>& racers,
                           client::Instant now) {
  const auto elapsed =
      std::chrono::floor<std::chrono::seconds>(std::max(race.clock().at(now), 0ms));
  const bool runs = race.phase() == client::Race::Phase::running;
  clock_->setText(clock_text(elapsed));
  clock_->set_ink(runs ? &Theme::text : &Theme::quiet);

  const auto own = std::ranges::find_if(racers, &RacerSummary::own);
  const bool placed = own != racers.end() && own->place > 0;
  place_->setText(placed ? ordinal(own->place) : QString());
  field_->setText(placed ? QString("of %1").arg(racers.size())
                         : counted(std::ssize(racers), "racer"));

  // Counted from the clock's whole second, so that both turn over together.
  const auto left = std::max(client::Millis(race.state().closes_ms()) - elapsed, 0ms);
  const bool closing =
      left <= 2min || std::ranges::any_of(race.state().seats(), &wire::Seat::has_finish_ms);
  const bool open = runs || race.phase() == client::Race::Phase::paused;
  time_left_->say(open && closing ? clock_text(left) + " left" : QString());
  time_left_->set_ink(left <= 30s ? &Theme::wrong : &Theme::quiet);
}

}  // namespace ninefold::desktop
