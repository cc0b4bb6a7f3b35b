#include "client/desktop/saves/sync_line.hpp"

#include <QLocale>

#include "client/desktop/language/text.hpp"
#include "client/desktop/saves/courier.hpp"
#include "client/desktop/saves/saved_games.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/reflow.hpp"

namespace ninefold::desktop {
namespace {

using SyncState = client::SyncStatus::State;

QString quota_text(const client::SyncStatus& status) {
  const auto amount = [](std::size_t bytes) {
    return QLocale().formattedDataSize(static_cast<qint64>(bytes), 1);
  };
  return Text::tr("%1 of %2 games, %3 of %4")
      .arg(status.games)
      .arg(status.most_games)
      .arg(amount(status.bytes), amount(status.most_bytes));
}

QString sync_text(const client::SyncStatus& status, const QString& server) {
  switch (status.state) {
    case SyncState::offline:
      return Text::tr("Not connected to %1. Your changes are sent when you are.").arg(server);
    case SyncState::working: return Text::tr("Exchanging games with %1…").arg(server);
    case SyncState::level: break;
    case SyncState::full:
      return Text::tr(
                 "Your account on %1 is full: %2. The others stay on this computer until you "
                 "delete some.")
          .arg(server, quota_text(status));
    case SyncState::failing:
      return Text::tr("Games cannot be exchanged with %1 just now, and Ninefold goes on trying. %2")
          .arg(server, translated(status.trouble));
    case SyncState::unsupported:
      return Text::tr("%1 keeps no saved games, so these stay on this computer.").arg(server);
  }
  return Text::tr("✓ Up to date in your account on %1: %2.").arg(server, quota_text(status));
}

QString no_account_text(bool guest) {
  return guest
             ? Text::tr("A guest’s games stay on this computer. Register, and they follow you.")
             : Text::tr(
                   "Your games are kept on this computer. Sign in to a server, and they follow you "
                   "to any other.");
}

}  // namespace

SyncLine::SyncLine(const Shell& shell)
    : games_(shell.games),
      register_(new Button(
          Text::tr("Register"), [&shell] { shell.go(Screen::account); }, Button::Look::plain,
          Button::Height::small)),
      adopt_(new Button(
          Text::tr("Add to my account"), [&shell] { shell.games.adopt_all(); }, Button::Look::plain,
          Button::Height::small)) {
  setLayout(columns(8, 560, {{status_, 1}, register_, adopt_}));
}

void SyncLine::present() {
  const Courier& courier = games_.courier();
  const client::SyncStatus& status = courier.status();
  const std::optional<client::Owner> owner = courier.owner();
  QStringList lines{owner ? sync_text(status, isolated(owner->server_name))
                          : no_account_text(courier.guest())};

  int strays = 0;
  int foreign = 0;
  if (owner && games_.list()) {
    for (const auto& save : *games_.list()) {
      strays += !save->deleted_at && !save->tether ? 1 : 0;
      foreign += !save->deleted_at && save->tether && !save->tether->owner.is(*owner) ? 1 : 0;
    }
  }
  const bool offer = strays > 0 && status.state != SyncState::working;
  if (foreign > 0) {
    lines << Text::tr("Games that follow another account: %1.").arg(foreign);
  }
  if (offer) {
    lines << Text::tr("Games that follow no account: %1.").arg(strays);
  }

  const bool troubled = status.state == SyncState::full || status.state == SyncState::failing;
  status_->setText(lines.join(' '));
  status_->set_ink(troubled ? &Theme::wrong : &Theme::quiet);
  register_->setVisible(courier.guest());
  adopt_->setVisible(offer);
}

}  // namespace ninefold::desktop
