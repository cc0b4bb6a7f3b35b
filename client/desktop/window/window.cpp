#include "client/desktop/window/window.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QShortcut>
#include <utility>

#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/logo.hpp"
#include "client/desktop/widgets/stacks.hpp"
#include "engine/overloaded.hpp"

namespace ninefold::desktop {

Window::Window(Storage& storage, Launch launch)
    : storage_(storage),
      guest_name_(std::move(launch.guest_name)),
      shell_(make_shell()),
      announce_([this](const QString& sentence) {
        refresh();
        notice_->say(sentence, "Dismiss");
        fit_banners();
      }) {
  apply_preferences();
  const auto reconnect = [this] { visit_->session().start(); };
  bar_ = new TopBar(shell_, reconnect);
  stopped_ = new Banner(Label::Flow::wrap, reconnect);
  notice_ = new Banner(Label::Flow::wrap, [this] { announce_({}); });
  banners_ = group(column(8, {stopped_, notice_}));
  banners_->setContentsMargins(32, 16, 32, 0);
  setLayout(column(0, {bar_, banners_}));
  setWindowTitle("Ninefold");
  setWindowIcon(logo_icon());
  setMinimumSize(smallest_size);
  resize(usual_size);
  connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, this,
          [this] { open(QGuiApplication::clipboard()->text(), Given::pasted, announce_); });

  const auto& known = storage_.remembered().servers;
  const bool names_server =
      launch.destination && !std::holds_alternative<RoomCode>(*launch.destination);
  begin_visit(known.empty() || names_server ? std::nullopt
                                            : std::optional(Arrival{.server = known.front()}));
  storage_.on_trouble(announce_);
  if (launch.destination) {
    travel(*launch.destination, announce_);
  }
}

Window::~Window() {
  storage_.on_trouble([](const QString&) {});
}

Shell Window::make_shell() {
  return {
      .storage = storage_,
      .go =
          [this](Screen screen) {
            route_.go(screen);
            refresh();
          },
      .open = [this](const QString& typed,
                     const Complaint& complain) { open(typed, Given::typed, complain); },
      .visit = [this](const client::KnownServer& server) { arrive(Arrival{.server = server}); },
      .leave = [this] { arrive(std::nullopt); },
      .prefer =
          [this](const Preferences& preferences) {
            const Preferences old = storage_.preferences();
            storage_.prefer(preferences);
            if (preferences.appearance != old.appearance || preferences.motion != old.motion) {
              apply_preferences();
            }
            refresh();
          },
  };
}

bool Window::event(QEvent* event) {
  if (event->type() == QEvent::ThemeChange) {
    apply_preferences();
  }
  return QWidget::event(event);
}

void Window::apply_preferences() {
  apply_appearance(storage_.preferences().appearance);
  allow_motion(storage_.preferences().motion);
}

void Window::open(const QString& text, Given given, const Complaint& complain) {
  const client::Race* race = visit_ ? visit_->session().race() : nullptr;
  if (race && race->racing() && visit_->online()) {
    // A slip of the finger must not move the board, so only a real destination gets an answer.
    if (destination_of(text.toStdString(), given)) {
      complain("You are in a race. Finish it or give up, and then open that.");
    }
  } else if (const auto destination = destination_of(text.toStdString(), given)) {
    complain({});
    travel(*destination, complain);
  } else {
    complain(from_utf8(destination.error().message));
  }
}

void Window::travel(const Destination& destination, const Complaint& complain) {
  std::visit(
      Overloaded{
          [&](const proto::Invite& invite) { follow_invite(invite, complain); },
          [&](const proto::Address& address) { arrive(Arrival{.server{.address = address}}); },
          [&](const RoomCode& room) {
            if (visit_) {
              visit_->join_room(room.code, complain);
              shell_.go(Screen::home);
            } else {
              complain("A room code needs a server. Ask your friend for the whole invite.");
            }
          }},
      destination);
}

void Window::follow_invite(const proto::Invite& invite, const Complaint& complain) {
  if (visit_ && visit_->online() && visit_->server().pin == invite.pin) {
    visit_->accept(invite, complain);
    shell_.go(Screen::home);
    return;
  }
  const client::KnownServer* known = storage_.remembered().find(invite.pin);
  client::KnownServer server = known ? *known : client::KnownServer{.pin = invite.pin};
  server.address = invite.address;
  server.join_key = invite.join_key;
  arrive(Arrival{.server = std::move(server), .room = invite.room});
}

void Window::arrive(std::optional<Arrival> arrival) {
  QMetaObject::invokeMethod(
      this, [this, arrival = std::move(arrival)] { begin_visit(arrival); }, Qt::QueuedConnection);
}

void Window::begin_visit(std::optional<Arrival> arrival) {
  pages_.reset();
  visit_.reset();
  route_ = {};
  if (arrival) {
    if (!arrival->server.pin.empty()) {
      arrival->guest_name = std::exchange(guest_name_, {});
    }
    visit_ = std::make_unique<Visit>(
        std::move(*arrival), storage_,
        Visit::Listener{.changed = [this](bool news) { hear(news); }, .complain = announce_});
  }
  pages_ = std::make_unique<PageStack>(visit_.get(), shell_);
  static_cast<QBoxLayout*>(layout())->addWidget(pages_.get(), 1);
  refresh();
}

void Window::hear(bool news) {
  if (!news) {
    bar_->present_link(visit_.get());
    return;
  }
  // A server is known by its pin, so a familiar one at a new address needs no question.
  const client::Trouble& trouble = visit_->session().trouble();
  if (trouble.cause == client::Trouble::Cause::unknown_pin) {
    if (const client::KnownServer* known = storage_.remembered().find(trouble.pin)) {
      Arrival again{.server = *known};
      again.server.address = visit_->server().address;
      arrive(std::move(again));
      return;
    }
  }
  refresh();
}

void Window::refresh() {
  const Screen left = std::exchange(screen_, route_.follow(visit_.get(), pages_->still_solving()));
  if (screen_ != left && (screen_ == Screen::room || screen_ == Screen::race)) {
    notice_->hide();
  }
  bar_->present(visit_.get(), screen_, pages_->present(screen_));

  if (screen_ != Screen::welcome && visit_->session().status() == client::Status::stopped) {
    const client::Trouble& trouble = visit_->session().trouble();
    stopped_->say(from_utf8(trouble.message),
                  trouble.code == wire::Refusal::REPLACED ? "Play here again" : "Try again");
  } else {
    stopped_->hide();
  }
  fit_banners();
}

void Window::fit_banners() {
  banners_->setVisible(!stopped_->isHidden() || !notice_->isHidden());
}

}  // namespace ninefold::desktop
