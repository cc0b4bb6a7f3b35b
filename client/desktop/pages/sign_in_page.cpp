#include "client/desktop/pages/sign_in_page.hpp"

#include <QShowEvent>
#include <array>

#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/card.hpp"
#include "client/desktop/widgets/scroller.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {
namespace {

struct WayIn {
  AccountForm::Purpose purpose;
  const char* hint;
};

constexpr std::array ways_in{
    WayIn{AccountForm::Purpose::guest, "A name is all it takes. You can register later."},
    WayIn{AccountForm::Purpose::sign_in, "You stay signed in on this computer."},
    WayIn{AccountForm::Purpose::sign_up, "An account lets you play from any computer."}};

}  // namespace

SignInPage::SignInPage(Visit& visit, const Shell& shell)
    : visit_(visit),
      ways_(new Segmented("How to join", {"Guest", "I have an account", "New account"},
                          [this](int) {
                            form_->clear_outcome();
                            refresh();
                          })),
      form_(new AccountForm(visit)) {
  ways_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  auto* card =
      new Card(column(16, {column(4, {title_, where_}), reason_, ways_, hint_, form_}), 28);
  auto* elsewhere = new Button("Use another server", shell.leave, Button::Look::quiet);
  // The card hangs from a fixed point, so that the switch stays under the pointer as it grows.
  fill_page(*this, column(8, {Gap{24}, card, row(0, {Stretch{}, elsewhere, Stretch{}}), Stretch{}}),
            480);
  setFocusProxy(form_);
}

void SignInPage::refresh() {
  const client::KnownServer& server = visit_.server();
  title_->setText("Join " + isolated(server.server_name));
  where_->setText(visit_.awaited_room().empty()
                      ? from_utf8(server.address.text())
                      : "You are invited to room " + from_utf8(visit_.awaited_room()) + '.');
  reason_->say(visit_.sign_in_reason());
  hint_->setText(ways_in[ways_->current()].hint);
  form_->set_purpose(ways_in[ways_->current()].purpose);
}

void SignInPage::showEvent(QShowEvent* event) {
  if (!event->spontaneous()) {
    form_->reset();
  }
}

}  // namespace ninefold::desktop
