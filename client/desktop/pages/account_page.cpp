#include "client/desktop/pages/account_page.hpp"

#include <QShowEvent>

#include "client/desktop/parts/copy_button.hpp"
#include "client/desktop/parts/server_list.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/visit/reach.hpp"
#include "client/desktop/widgets/card.hpp"
#include "client/desktop/widgets/scroller.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {

AccountPage::AccountPage(Visit& visit, const Shell& shell)
    : visit_(visit),
      shell_(shell),
      sign_out_(new Button("Sign out", [this] { ask_to_sign_out(); })),
      form_(new AccountForm(visit)),
      appearance_(
          new Segmented("Theme", {"System", "Light", "Dark"}, [this](int) { choose_look(); })),
      motion_(new Segmented("Motion", {"On", "Off"}, [this](int) { choose_look(); })) {
  form_->setMaximumWidth(440);
  auto* form_card = new Card(column(16, {column(4, {form_title_, form_hint_}), form_}), 28);
  auto* look_card = new Card(
      column(16, {new Label("Look", Type::heading), captioned(appearance_), captioned(motion_)}));
  fill_page(*this, row(24, {{column(16, {make_player_card(), form_card, Stretch{}}), 68},
                            {column(16, {look_card, make_server_card(), Stretch{}}), 43}}));
}

QWidget* AccountPage::make_player_card() {
  warning_ = group(column(
      12, {paragraph("A guest cannot sign in again. Your name, rating and history will be out of "
                     "reach for good, unless you register first.",
                     &Theme::wrong),
           row(12, {new Button("Stay signed in", [this] { warning_->hide(); }),
                    new Button(
                        "Sign out for good", [this] { sign_out(); }, Button::Look::danger),
                    Stretch{}})}));
  return new Card(column(16, {row(16, {avatar_, {column(0, {name_, standing_}), 1}, sign_out_}),
                              warning_, error_}),
                  28);
}

QWidget* AccountPage::make_server_card() {
  QLayout* words = column(0, {server_name_, server_detail_});
  return new Card(column(12, {row(12, {{words, 1}, copy_invite_button(visit_)}), reach_,
                              server_list(shell_, visit_.server().pin)}));
}

void AccountPage::refresh() {
  const wire::Player* player = visit_.session().player();
  if (!player) {
    return;
  }
  const bool guest = player->guest();
  name_->setText(from_utf8(player->name()));
  avatar_->set_racer(name_->text(), 0, 0);
  standing_->setText(guest ? "Guest, on this computer only" : "Registered, and staying signed in");
  sign_out_->setEnabled(visit_.online());
  if (!guest) {
    warning_->hide();
  }
  form_title_->setText(guest ? "Register" : "Change password");
  form_hint_->setText(guest ? "Play from any computer. You keep your rating and your history."
                            : "This signs you out on your other computers.");
  form_->set_purpose(guest ? AccountForm::Purpose::sign_up : AccountForm::Purpose::change_password);

  const Preferences& preferences = shell_.storage.preferences();
  appearance_->set_current(static_cast<int>(preferences.appearance));
  motion_->set_current(preferences.motion ? 0 : 1);

  server_name_->setText(from_utf8(visit_.server().server_name));
  server_detail_->setText(from_utf8(visit_.server().address.text()) + " · " +
                          from_utf8(visit_.session().server().server_version()));
  reach_->setText(reach_sentence(visit_.invite().address));
}

void AccountPage::showEvent(QShowEvent* event) {
  if (!event->spontaneous()) {
    form_->reset();
    warning_->hide();
    error_->hide();
  }
}

void AccountPage::choose_look() {
  Preferences preferences = shell_.storage.preferences();
  preferences.appearance = static_cast<Appearance>(appearance_->current());
  preferences.motion = motion_->current() == 0;
  shell_.prefer(preferences);
}

void AccountPage::ask_to_sign_out() {
  if (visit_.session().player()->guest()) {
    warning_->show();
  } else {
    sign_out();
  }
}

void AccountPage::sign_out() {
  visit_.act(client::request::sign_out(),
             [this](const QString& sentence) { error_->say(sentence); });
}

}  // namespace ninefold::desktop
