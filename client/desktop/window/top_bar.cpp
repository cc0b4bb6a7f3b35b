#include "client/desktop/window/top_bar.hpp"

#include <QPainter>
#include <utility>

#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/avatar.hpp"
#include "client/desktop/widgets/logo.hpp"
#include "client/desktop/widgets/shapes.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {
namespace {

constexpr int bar_height = 56;
constexpr int tab_padding = 12;

}  // namespace

class TopBar::Tab : public Pressable {
public:
  Tab(const QString& label, Screen screen, const Shell& shell)
      : Pressable(label, [&shell, screen] { shell.go(screen); }) {
    setFixedSize(fontMetrics().horizontalAdvance(label) + 2 * tab_padding, bar_height);
  }

  void mark(bool current) {
    current_ = current;
    update();
  }

protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setPen(current_ || underMouse() ? theme().text : theme().quiet);
    painter.drawText(rect(), Qt::AlignCenter, label());
    if (current_) {
      painter.fillRect(tab_padding, height() - 2, width() - 2 * tab_padding, 2, theme().accent);
    }
    if (hasFocus()) {
      draw_focus_ring(painter, rect().adjusted(0, 12, 0, -12), control_radius, theme().accent);
    }
  }

private:
  bool current_ = false;
};

/// A disc, half of it filled.
class TopBar::ThemeSwitch : public Pressable {
public:
  explicit ThemeSwitch(const Shell& shell)
      : Pressable("Switch theme", [&shell] {
          Preferences preferences = shell.storage.preferences();
          preferences.appearance =
              theme().scheme == Scheme::dark ? Appearance::light : Appearance::dark;
          shell.prefer(preferences);
        }) {
    setToolTip("Light or dark");
    setFixedSize(32, 32);
  }

protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    draw_box(painter, rect(), control_radius, underMouse() ? theme().peers : theme().card);
    if (hasFocus()) {
      draw_focus_ring(painter, rect(), control_radius, theme().accent);
    }
    constexpr int quarter_turn = 90 * 16;
    const QRectF disc = QRectF(rect()).adjusted(8.5, 8.5, -8.5, -8.5);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().quiet, 1.5));
    painter.drawEllipse(disc);
    painter.setBrush(theme().quiet);
    painter.drawChord(disc, quarter_turn, 2 * quarter_turn);
  }
};

class TopBar::PlayerButton : public Pressable {
public:
  explicit PlayerButton(const Shell& shell)
      : Pressable("Account", [&shell] { shell.go(Screen::account); }) {
    setToolTip("Account and settings");
    setFixedSize(40, 40);
  }

  void set_player(const QString& name, bool current) {
    name_ = name;
    current_ = current;
    update();
  }

protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    draw_avatar(painter, rect().adjusted(4, 4, -4, -4), name_, theme().accent);
    if (hasFocus() || current_ || underMouse()) {
      draw_focus_ring(painter, rect(), 20, hasFocus() ? theme().accent : theme().selection);
    }
  }

private:
  QString name_;
  bool current_ = false;
};

TopBar::TopBar(const Shell& shell, std::function<void()> reconnect)
    : tabs_{new Tab("Play", Screen::home, shell), new Tab("Rankings", Screen::rankings, shell),
            new Tab("History", Screen::history, shell)},
      lost_(new Banner(Label::Flow::elide, std::move(reconnect))),
      player_(new PlayerButton(shell)) {
  auto* brand = new Label("Ninefold", Type::heading);
  brand->setFixedWidth(brand->sizeHint().width() + 16);
  link_->setMaximumWidth(280);
  setLayout(row(12, {new Logo(6), brand, row(4, {tabs_[0], tabs_[1], tabs_[2]}), heading_,
                     Stretch{}, lost_, link_, new ThemeSwitch(shell), player_}));
  layout()->setContentsMargins(32, 0, 28, 0);
  setFixedHeight(bar_height);
}

void TopBar::present(const Visit* visit, Screen screen, Page& page) {
  const wire::Player* player = visit ? visit->session().player() : nullptr;
  heading_->say(page.bar_heading());
  const bool roaming = player != nullptr && heading_->isHidden();
  for (Tab* tab : tabs_) {
    tab->setVisible(roaming);
  }
  tabs_[0]->mark(screen == Screen::home || screen == Screen::room || screen == Screen::results);
  tabs_[1]->mark(screen == Screen::rankings);
  tabs_[2]->mark(screen == Screen::history);
  player_->setVisible(roaming);
  player_->set_player(player ? from_utf8(player->name()) : "", screen == Screen::account);

  if (QWidget* controls = page.bar_controls(); controls != page_controls_) {
    if (page_controls_) {
      layout()->removeWidget(page_controls_);
      page_controls_->hide();
    }
    page_controls_ = controls;
    if (controls) {
      layout()->addWidget(controls);
      controls->show();
    }
  }

  const bool lost = screen != Screen::welcome &&
                    visit->session().status() != client::Status::stopped && !visit->online();
  lost_->say(lost ? "Connection lost. Reconnecting…" : "", "Try now");
  present_link(visit);
}

void TopBar::present_link(const Visit* visit) {
  QStringList facts;
  if (visit && visit->online() && visit->session().player()) {
    if (heading_->isHidden()) {
      const QString name = from_utf8(visit->server().server_name);
      facts << isolated(fontMetrics().elidedText(name, Qt::ElideRight, 200).toStdString());
    }
    if (const auto trip = visit->session().round_trip()) {
      facts << QString("%1 ms").arg(std::chrono::ceil<client::Millis>(*trip).count());
    }
  }
  link_->say(facts.join(" · "));
}

void TopBar::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), theme().card);
  painter.fillRect(0, height() - 1, width(), 1, theme().thin_line);
}

}  // namespace ninefold::desktop
