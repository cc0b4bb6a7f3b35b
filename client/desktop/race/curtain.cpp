#include "client/desktop/race/curtain.hpp"

#include <QPainter>

#include "client/desktop/theme/fonts.hpp"
#include "client/desktop/theme/theme.hpp"
#include "client/desktop/widgets/shapes.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {

Curtain::Curtain(QWidget* board) {
  setAttribute(Qt::WA_TransparentForMouseEvents);
  board->setLayout(column(0, {this}));
  hide();
}

void Curtain::say(const QString& headline, const QString& detail) {
  if (headline != headline_ || detail != detail_) {
    headline_ = headline;
    detail_ = detail;
    setAccessibleName(headline);
    setAccessibleDescription(detail);
    update();
  }
  show();
}

void Curtain::paintEvent(QPaintEvent* /*event*/) {
  const Theme& t = theme();
  QPainter painter(this);
  QColor veil = t.window;
  veil.setAlphaF(0.7F);
  painter.fillRect(rect(), veil);

  const bool huge = headline_.size() <= 2;
  QRect card(QPoint(), huge ? QSize(176, 176) : QSize(340, 132));
  card.moveCenter(rect().center());
  draw_box(painter, card, huge ? card.width() / 2.0 : card_radius, t.card, t.thin_line);
  painter.setFont(huge ? font_for(88, QFont::Bold) : font_for(Type::title));
  painter.setPen(huge ? t.accent : t.text);
  painter.drawText(card.adjusted(0, 16, 0, -44), Qt::AlignCenter, headline_);
  painter.setFont(font_for(Type::body));
  painter.setPen(t.quiet);
  draw_elided(painter, QRect(card.left(), card.bottom() - 54, card.width(), 20), Qt::AlignHCenter,
              detail_);
}

}  // namespace ninefold::desktop
