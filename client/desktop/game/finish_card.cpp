#include "client/desktop/game/finish_card.hpp"

#include <QPainter>

#include "client/desktop/language/text.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/reflow.hpp"
#include "client/desktop/widgets/shapes.hpp"

namespace ninefold::desktop {
namespace {

struct FinishWords {
  QString headline;
  QString detail;
};

/// The difference between two times as the clock shows them.
client::Millis shown_lead(client::Millis longer, client::Millis shorter) {
  return std::chrono::floor<std::chrono::seconds>(longer) -
         std::chrono::floor<std::chrono::seconds>(shorter);
}

bool sets_record(const client::Game& game, const std::optional<client::Tally>& before) {
  return !game.assisted() && before && before->best && game.elapsed() < *before->best;
}

FinishWords finish_words(const client::Game& game, const std::optional<client::Tally>& before) {
  if (game.given_up()) {
    return {Text::tr("Solved for you"), Text::tr("Undo brings back the board as you left it.")};
  }
  if (game.assisted()) {
    return {Text::tr("Solved with help"), Text::tr("An assisted game sets no record.")};
  }
  if (!before) {
    return {Text::tr("Solved!"), {}};
  }
  if (!before->best) {
    return {Text::tr("Solved!"),
            Text::tr("Your first at this level without help: now there is a time to beat.")};
  }
  if (sets_record(game, before)) {
    const client::Millis lead = shown_lead(*before->best, game.elapsed());
    return {Text::tr("A new personal best!"),
            lead.count() > 0 ? Text::tr("You beat it by %1.").arg(clock_text(lead))
                             : Text::tr("You beat it by less than a second.")};
  }
  const client::Millis lead = shown_lead(*before->average(), game.elapsed());
  return {Text::tr("Solved!"),
          lead.count() > 0 ? Text::tr("That is %1 faster than your average.").arg(clock_text(lead))
                           : Text::tr("That makes %1 at this level.").arg(before->solved() + 1)};
}

Button* finish_button(const QString& label, const std::function<void()>& action) {
  return new Button(label, action, Button::Look::plain, Button::Height::small);
}

}  // namespace

FinishCard::FinishCard(const Actions& actions)
    : headline_(new Label({}, Type::heading, &Theme::good, Label::Flow::wrap)),
      detail_(paragraph()),
      time_(new Label({}, Type::title, &Theme::text, Label::Flow::figures)),
      best_caption_(caption()),
      best_(new Label({}, Type::title, &Theme::quiet, Label::Flow::figures)),
      figures_(group(flow(12, {{column(0, {caption(Text::tr("Your time")), time_}), 1},
                               {column(0, {best_caption_, best_}), 1}}))),
      undo_(finish_button(Text::tr("Undo"), actions.undo)) {
  auto* another = new Button(Text::tr("Play another"), actions.another, Button::Look::primary,
                             Button::Height::small);
  const auto pair = [](Button* left, Button* right) {
    return group(columns(8, 0, {{left, 1}, {right, 1}}));
  };
  setLayout(column(12, {column(4, {headline_, detail_}), figures_,
                        flow(8, {{pair(another, undo_), 1},
                                 {pair(finish_button(Text::tr("Statistics"), actions.statistics),
                                       finish_button(Text::tr("Share"), actions.share)),
                                  1}})}));
  layout()->setContentsMargins(16, 16, 16, 16);
  setFocusProxy(another);
  hide();
}

void FinishCard::show_finish(const client::Game& game, const std::optional<client::Tally>& before) {
  const FinishWords words = finish_words(game, before);
  const bool has_best = before && before->best;
  const bool first_record = before && !has_best && !game.assisted();
  headline_->setText(words.headline);
  detail_->say(compact_ && !game.given_up() ? QString() : words.detail);
  time_->setText(clock_text(game.elapsed()));
  best_caption_->setText(sets_record(game, before) ? Text::tr("Previous best")
                                                   : Text::tr("Personal best"));
  best_->setText(clock_text(has_best ? *before->best : game.elapsed()));
  best_->set_ink(has_best ? &Theme::quiet : &Theme::good);
  best_->setVisible(has_best || first_record);
  best_caption_->setVisible(has_best || first_record);
  figures_->setVisible(!game.given_up());
  undo_->setVisible(game.given_up());
  // The focus lands on this button, so a screen reader tells the result with it.
  focusProxy()->setAccessibleDescription(
      QStringList{words.headline, time_->text(), words.detail}.join(' '));
  show();
}

void FinishCard::paintEvent(QPaintEvent* /*event*/) {
  const Theme& t = theme();
  QPainter painter(this);
  draw_box(painter, rect(), card_radius, blend(t.card, t.good, 0.05F), t.good);
}

}  // namespace ninefold::desktop
