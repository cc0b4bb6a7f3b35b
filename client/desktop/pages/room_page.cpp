#include "client/desktop/pages/room_page.hpp"

#include <QPainter>
#include <utility>

#include "client/desktop/language/text.hpp"
#include "client/desktop/parts/copy_button.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/visit/reach.hpp"
#include "client/desktop/widgets/card.hpp"
#include "client/desktop/widgets/reflow.hpp"
#include "client/desktop/widgets/scroller.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {
namespace {

constexpr int most_racers = 16;

/// The outline of an avatar, for a place that nobody has taken.
class EmptyDisc : public QWidget {
public:
  EmptyDisc() { setFixedSize(32, 44); }

protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(blend(theme().thin_line, theme().quiet, 0.4F), 1.5, Qt::DashLine));
    painter.drawEllipse(QRectF(rect()).center(), 15, 15);
  }
};

struct Headcount {
  int racers = 0;
  int ready = 0;
  int watching = 0;
};

Headcount headcount_of(const wire::RoomState& room) {
  Headcount count;
  for (const wire::Member& member : room.members()) {
    ++(member.spectator() ? count.watching : count.racers);
    count.ready += !member.spectator() && member.ready() ? 1 : 0;
  }
  return count;
}

QString tally_text(const Headcount& count) {
  const QString racers = Text::tr("Racers · %1 of %2 ready").arg(count.ready).arg(count.racers);
  return count.watching == 0 ? racers
                             : racers + " · " + Text::tr("%n watching", nullptr, count.watching);
}

QString next_step_text(const Headcount& count, const wire::Member& own, bool host) {
  if (count.racers < 2) {
    return host ? Text::tr("A race takes two. Invite a friend, or add a bot.")
                : Text::tr("A race takes two. Invite a friend.");
  }
  if (own.spectator() || own.ready()) {
    return Text::tr("Waiting for %n racer(s).", nullptr, count.racers - count.ready);
  }
  return count.ready + 1 == count.racers ? Text::tr("Everyone else is ready.")
                                         : Text::tr("The race starts when all are ready.");
}

}  // namespace

RoomPage::RoomPage(Visit& visit, const Shell& shell)
    : visit_(visit),
      copy_(copy_invite_button(visit)),
      results_(new Button(
          Text::tr("Last results"), [&shell] { shell.go(Screen::results); }, Button::Look::quiet,
          Button::Height::small)),
      members_(new MemberList([this](std::uint64_t id) { act(client::request::remove_bot(id)); })),
      open_place_(
          group(row(12, {new EmptyDisc,
                         {paragraph(Text::tr("Open to anyone with the code or the invite")), 1}}))),
      strength_(new Segmented(
          Text::tr("Bot strength"),
          {Text::tr("Gentle"), Text::tr("Steady"), Text::tr("Sharp"), Text::tr("Fierce")},
          [](int) {})),
      bots_(group(flow(12, {new Button(Text::tr("Add a bot"), [this] { add_bot(); }), strength_}))),
      role_(new Segmented(Text::tr("Your part"),
                          {Text::tr("Race", "to take part"), Text::tr("Watch")},
                          [this](int index) { act(client::request::set_role(index == 1)); })),
      ready_(new Button(
          {}, [this] { act(client::request::set_ready(!visit_.session().member()->ready())); },
          Button::Look::primary, Button::Height::large)),
      rules_(new RulesCard(visit)) {
  strength_->set_current(wire::BOT_STRENGTH_STEADY - wire::BOT_STRENGTH_GENTLE);
  ready_->setMinimumWidth(124);
  members_card_ = make_members_card();
  fill_page(*this,
            columns(16, two_columns_width,
                    {{column(16, {make_invite_card(), {members_card_, 1}}), 68}, {rules_, 43}}));
}

QWidget* RoomPage::make_invite_card() {
  QFont spaced = code_->font();
  spaced.setLetterSpacing(QFont::AbsoluteSpacing, 8);
  code_->setFont(spaced);
  code_->setAccessibleName(Text::tr("Room code"));

  return new Card(
      column(4, {caption(Text::tr("Room code")), flow(12, {{code_, 1}, copy_}), reach_}));
}

QWidget* RoomPage::make_members_card() {
  auto* leave = new Button(
      Text::tr("Leave room"), [this] { act(client::request::leave_room()); }, Button::Look::plain,
      Button::Height::small);
  auto* card =
      new Card(column(12, {flow(8, {{tally_, 1}, results_, leave}),
                           {new Scroller(column(0, {members_, open_place_, Stretch{}})), 1},
                           error_,
                           bots_,
                           columns(12, 400, {role_, {next_step_, 1}, ready_})}));
  card->layout()->setContentsMargins(20, 16, 20, 20);
  return card;
}

void RoomPage::refresh() {
  const client::Session& session = visit_.session();
  if (!session.member()) {
    return;
  }
  const wire::RoomState& room = *session.room();
  const wire::Member& own = *session.member();
  const bool host = room.host() == own.player().id();
  const Headcount count = headcount_of(room);

  if (const QString code = from_utf8(room.code()); code != code_->text()) {
    code_->setText(code);
    error_->hide();
  }
  reach_->setText(reach_sentence(visit_.invite().address));
  tally_->setText(tally_text(count));
  results_->setVisible(room.race().has_result());
  members_->present(room, own.player().id());
  members_card_->setEnabled(visit_.online());
  open_place_->setVisible(count.racers < most_racers);
  bots_->setVisible(host);
  bots_->setEnabled(count.racers < most_racers);
  role_->set_current(own.spectator() ? 1 : 0);
  next_step_->setText(next_step_text(count, own, host));
  ready_->setEnabled(!own.spectator());
  ready_->set_label(own.ready() ? Text::tr("Not yet") : Text::tr("I’m ready"));
  // Alone in a room, the obvious next step is to invite someone.
  const bool alone = count.racers < 2;
  copy_->set_look(alone ? Button::Look::primary : Button::Look::plain);
  ready_->set_look(alone || own.ready() ? Button::Look::plain : Button::Look::primary);
  rules_->refresh();
}

void RoomPage::act(client::Request<wire::Done> request) {
  visit_.act(std::move(request), [this](const QString& sentence) {
    refresh();
    error_->say(sentence);
  });
}

void RoomPage::add_bot() {
  act(client::request::add_bot(
      static_cast<wire::BotStrength>(wire::BOT_STRENGTH_GENTLE + strength_->current())));
}

}  // namespace ninefold::desktop
