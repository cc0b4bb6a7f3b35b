#include "client/desktop/pages/welcome_page.hpp"

#include <algorithm>

#include "client/desktop/parts/open_field.hpp"
#include "client/desktop/parts/server_list.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/card.hpp"
#include "client/desktop/widgets/logo.hpp"
#include "client/desktop/widgets/scroller.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {
namespace {

QWidget* hosting_card() {
  const auto way = [](const QString& title, const QString& how) {
    return column(4, {new Label(title, Type::strong), paragraph(how), Stretch{}});
  };
  return new Card(row(24, {{way("No invite?",
                                "“./run” starts a private server on this computer, "
                                "with bots to race."),
                            1},
                           {way("Hosting for friends?",
                                "“./run server” prints an invite. Open it "
                                "here, and pass it on."),
                            1}}));
}

}  // namespace

WelcomePage::WelcomePage(Visit* visit, const Shell& shell)
    : visit_(visit),
      shell_(shell),
      question_(new Card(
          column(8, {caption("Its pin"), pin_, Gap{8},
                     row(12, {new Button(
                                  "Trust this server", [this] { trust(); }, Button::Look::primary),
                              new Button("Cancel", shell.leave), Stretch{}})}))),
      retry_(new Button("Try again", [this] { visit_->session().start(); })) {
  auto* field = new OpenField(shell, "Paste an invite, or type a server’s address",
                              visit ? Button::Look::plain : Button::Look::primary);
  QWidget* servers = server_list(shell, visit ? visit->server().pin : "");
  ways_in_ = group(column(16, {new Card(column(12, {field, servers})), hosting_card()}));
  title_->setAlignment(Qt::AlignCenter);
  detail_->setAlignment(Qt::AlignCenter);
  fill_page(*this,
            column(12, {Stretch{}, row(0, {Stretch{}, new Logo(15), Stretch{}}), Gap{4}, title_,
                        detail_, row(0, {Stretch{}, retry_, Stretch{}}), Gap{12}, question_,
                        ways_in_, Stretch{}, Gap{40}}),
            600);
  if (!visit) {
    setFocusProxy(field);
  }
}

void WelcomePage::refresh() {
  using Cause = client::Trouble::Cause;
  const Cause cause = visit_ ? visit_->session().trouble().cause : Cause::none;
  question_->setVisible(cause == Cause::unknown_pin);
  ways_in_->setVisible(cause != Cause::unknown_pin && (visit_ == nullptr || cause != Cause::none));
  retry_->setVisible(cause != Cause::unknown_pin && cause != Cause::none);
  if (!visit_) {
    present("Race your friends at Sudoku", "Same puzzle, same start. The first full grid wins.");
    return;
  }

  const client::KnownServer& server = visit_->server();
  const QString address = from_utf8(server.address.text());
  const QString name = server.server_name.empty() ? address : isolated(server.server_name);
  const QString reason = from_utf8(visit_->session().trouble().message);
  switch (cause) {
    case Cause::none: present("Connecting…", name); break;
    case Cause::unreachable:
      present("Waiting for " + name, reason + " Ninefold keeps trying.");
      break;
    case Cause::unknown_pin: present_new_server(address); break;
    case Cause::wrong_pin:
      present("This is not the server you expected", reason, &Theme::wrong);
      break;
    case Cause::refused: present("The server said no", reason, &Theme::wrong); break;
  }
}

void WelcomePage::present(const QString& title, const QString& detail, Ink ink) {
  title_->setText(title);
  detail_->setText(detail);
  detail_->set_ink(ink);
}

void WelcomePage::present_new_server(const QString& where) {
  pin_->setText(from_utf8(visit_->session().trouble().pin));
  const auto& known = shell_.storage.remembered().servers;
  if (std::ranges::count(known, visit_->server().address, &client::KnownServer::address) > 0) {
    present("Another server answers here",
            "The one that you knew at " + where +
                " had a different pin. Go on only if its host "
                "has set up a new one with the pin below.",
            &Theme::wrong);
  } else {
    present("Your first visit", "Nothing has been sent to " + where +
                                    " yet. Ask its host whether this pin is theirs. "
                                    "Ninefold then checks it on every visit.");
  }
}

void WelcomePage::trust() {
  shell_.visit({.pin = visit_->session().trouble().pin, .address = visit_->server().address});
}

}  // namespace ninefold::desktop
