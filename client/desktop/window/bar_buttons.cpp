#include "client/desktop/window/bar_buttons.hpp"

#include <QPainter>
#include <utility>

#include "client/desktop/language/text.hpp"
#include "client/desktop/theme/fonts.hpp"
#include "client/desktop/theme/theme.hpp"
#include "client/desktop/widgets/avatar.hpp"
#include "client/desktop/widgets/shapes.hpp"

namespace ninefold::desktop {
namespace {

constexpr int tab_padding = 12;

}  // namespace

BarTab::BarTab(const QString& label, std::function<void()> action, int height)
    : Pressable(label, std::move(action)) {
  setFont(font_for(Type::body));
  setFixedSize(fontMetrics().horizontalAdvance(label) + 2 * tab_padding, height);
}

void BarTab::mark(bool current) {
  if (std::exchange(current_, current) != current) {
    update();
  }
}

void BarTab::paintEvent(QPaintEvent* /*event*/) {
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

IconButton::IconButton(Icon icon, const QString& label, std::function<void()> action)
    : Pressable(label, std::move(action)), icon_(icon) {
  setToolTip(label);
  setFixedSize(grown(32), grown(32));
}

void IconButton::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  draw_box(painter, rect(), control_radius, underMouse() ? theme().peers : theme().card);
  if (hasFocus()) {
    draw_focus_ring(painter, rect(), control_radius, theme().accent);
  }
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(QRectF(rect()).center());
  painter.scale(width() / 32.0, width() / 32.0);
  painter.setPen(QPen(theme().quiet, 1.5, Qt::SolidLine, Qt::RoundCap));
  switch (icon_) {
    case Icon::back: draw_chevron(painter, {}, {-6, 0}, theme().text); break;
    case Icon::theme: {
      constexpr int quarter_turn = 90 * 16;
      const QRectF disc(-7.5, -7.5, 15, 15);
      painter.drawEllipse(disc);
      painter.setBrush(theme().quiet);
      painter.drawChord(disc, quarter_turn, 2 * quarter_turn);
      break;
    }
    case Icon::menu:
      for (const qreal y : {-5.5, -0.5, 4.5}) {
        painter.drawLine(QLineF(-7, y, 7, y));
      }
      break;
  }
}

PlayerButton::PlayerButton(std::function<void()> action)
    : Pressable(Text::tr("Account"), std::move(action)) {
  setToolTip(label());
  setFixedSize(grown(40), grown(40));
}

void PlayerButton::set_player(const QString& name, bool current) {
  name_ = name;
  current_ = current;
  update();
}

void PlayerButton::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  draw_avatar(painter, rect().adjusted(4, 4, -4, -4), name_, theme().accent);
  if (hasFocus() || current_ || underMouse()) {
    draw_focus_ring(painter, rect(), width() / 2.0,
                    hasFocus() ? theme().accent : theme().selection);
  }
}

}  // namespace ninefold::desktop
