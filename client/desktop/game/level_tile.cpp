#include "client/desktop/game/level_tile.hpp"

#include <QKeyEvent>
#include <QPainter>

#include "client/desktop/game/game_words.hpp"
#include "client/desktop/language/text.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/shapes.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {

LevelTile::LevelTile(Level level, const std::function<void()>& chosen)
    : Pressable(level_name(level), chosen), best_(new Label({}, Type::small, &Theme::quiet)) {
  setFocusPolicy(Qt::StrongFocus);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
  setCheckable(true);
  setAutoExclusive(true);
  // An arrow checks the next tile without clicking it.
  connect(this, &QAbstractButton::toggled, this, [chosen](bool on) {
    if (on) {
      chosen();
    }
  });
  setAccessibleDescription(level_gist(level));
  setLayout(
      column(2, {row(8, {{new Label(label(), Type::strong), 1}, best_}),
                 new Label(level_gist(level), Type::small, &Theme::quiet, Label::Flow::wrap)}));
  layout()->setContentsMargins(scaled(44), 12, 16, 12);
}

void LevelTile::set_best(std::optional<client::Millis> best) {
  best_->setText(best ? Text::tr("Best %1").arg(clock_text(*best)) : QString());
}

QSize LevelTile::sizeHint() const {
  return layout()->totalSizeHint();
}

void LevelTile::paintEvent(QPaintEvent* /*event*/) {
  const Theme& t = theme();
  QPainter painter(this);
  draw_box(painter, rect(), card_radius, isChecked() || underMouse() ? t.peers : t.card,
           isChecked() ? t.accent : t.thin_line);
  if (hasFocus()) {
    draw_focus_ring(painter, rect(), card_radius, t.accent);
  }
  const QPointF centre(scaled(23), height() / 2.0);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(isChecked() ? t.accent : t.quiet, 1.5));
  painter.setBrush(Qt::NoBrush);
  painter.drawEllipse(centre, scaled(8), scaled(8));
  if (isChecked()) {
    painter.setBrush(t.accent);
    painter.drawEllipse(centre, scaled(4), scaled(4));
  }
}

void LevelTile::keyPressEvent(QKeyEvent* event) {
  // Enter is left to the page, which starts the game.
  QAbstractButton::keyPressEvent(event);  // NOLINT(bugprone-parent-virtual-call)
}

}  // namespace ninefold::desktop
