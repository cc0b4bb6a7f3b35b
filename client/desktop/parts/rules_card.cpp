#include "client/desktop/parts/rules_card.hpp"

#include "client/desktop/language/text.hpp"
#include "client/desktop/widgets/card.hpp"
#include "client/desktop/widgets/scroller.hpp"
#include "client/desktop/widgets/stacks.hpp"
#include "client/desktop/widgets/text_field.hpp"

namespace ninefold::desktop {
namespace {

Label* rule_hint(const QString& text = {}) {
  return new Label(text, Type::small, &Theme::quiet, Label::Flow::wrap);
}

}  // namespace

RulesCard::RulesCard(Visit& visit)
    : visit_(visit),
      kind_([this] { kind_chosen(); }),
      feedback_(new Segmented(Text::tr("Wrong digits"),
                              {Text::tr("Told at once"), Text::tr("Told at the end")},
                              [this](int) { propose(feedback()); })),
      disguise_(new Segmented(Text::tr("Disguise"), {Text::tr("Off"), Text::tr("On")},
                              [this](int) { propose(feedback()); })),
      time_(new Segmented(Text::tr("Time limits"), {Text::tr("Usual"), "2×", "3×", "4×"},
                          [this](int) { propose(feedback()); })),
      hints_(new Segmented(Text::tr("Hints"), {Text::tr("Off"), Text::tr("For everyone")},
                           [this](int) { propose(feedback()); })),
      feedback_hint_(rule_hint()) {
  Label* disguise_hint = rule_hint(Text::tr("Shuffles the same puzzle anew for each racer."));
  QLayout* rules = column(
      10,
      {captioned(kind_.size), captioned(kind_.variant), captioned(kind_.level),
       captioned(feedback_, feedback_hint_), captioned(disguise_, disguise_hint), captioned(time_),
       captioned(hints_, rule_hint(Text::tr(
                             "Also allows automatic candidates. The race is then unrated."))),
       Stretch{}});
  setLayout(column(
      0,
      {new Card(column(12, {row(12, {new Label(Text::tr("Rules"), Type::heading), Stretch{}, who_}),
                            {new Scroller(rules), 1},
                            error_,
                            rated_}))}));
}

void RulesCard::refresh() {
  const wire::RoomState& room = *visit_.session().room();
  const bool host = room.host() == visit_.session().player()->id();
  if (proposals_ == 0) {
    kind_.set_kind(room.rules().kind());
    feedback_->set_current(room.rules().feedback() == wire::FEEDBACK_AT_END ? 1 : 0);
    disguise_->set_current(room.rules().disguise() ? 1 : 0);
    time_->set_current(static_cast<int>(room.rules().time_factor()) - 1);
    hints_->set_current(room.rules().hints() ? 1 : 0);
  }
  for (Segmented* rule :
       {kind_.size, kind_.variant, kind_.level, feedback_, disguise_, time_, hints_}) {
    rule->setEnabled(host && visit_.online());
  }
  who_->setText(host ? QString() : Text::tr("Set by the host"));
  feedback_hint_->setText(
      feedback() == wire::FEEDBACK_AT_ONCE
          ? Text::tr("A wrong digit is rejected, and costs a wait that grows.")
          : Text::tr("Any digit stays. A full grid that is wrong costs a wait."));
  rated_->setText(translated(room.rated_note()));
  rated_->set_ink(room.rated() ? &Theme::good : &Theme::quiet);
}

void RulesCard::hideEvent(QHideEvent* /*event*/) {
  error_->hide();
}

wire::Feedback RulesCard::feedback() const {
  return feedback_->current() == 0 ? wire::FEEDBACK_AT_ONCE : wire::FEEDBACK_AT_END;
}

void RulesCard::kind_chosen() {
  // A new level brings its own rule for wrong digits, which keeps the race rated.
  const bool new_level = kind_.kind().level() != visit_.session().room()->rules().kind().level();
  propose(new_level ? wire::FEEDBACK_UNSPECIFIED : feedback());
}

void RulesCard::propose(wire::Feedback feedback) {
  wire::Rules rules;
  *rules.mutable_kind() = kind_.kind();
  rules.set_feedback(feedback);
  rules.set_disguise(disguise_->current() == 1);
  rules.set_time_factor(time_->current() + 1);
  rules.set_hints(hints_->current() == 1);
  ++proposals_;
  visit_.act(client::request::set_rules(rules), [this](const QString& sentence) {
    --proposals_;
    error_->say(sentence);
    if (visit_.session().room()) {
      refresh();
    }
  });
}

}  // namespace ninefold::desktop
