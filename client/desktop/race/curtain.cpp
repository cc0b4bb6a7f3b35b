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
  QRect card(QPoint(), huge ? QSize(176, 176)
                            : QSize(scaled(340), scaled(132)).boundedTo(size() - QSize(24, 24)));
  card.moveCenter(rect().center());
  draw_box(painter, card, huge ? card.width() / 2.0 : card_radius, t.card, t.thin_line);
  const Type type = card.width() < scaled(280) ? Type::heading : Type::title;
  painter.setFont(huge ? font_for(88, QFont::Bold) : font_for(type));
  painter.setPen(huge ? t.accent : t.text);
  const int foot = huge ? 54 : scaled(54);
  painter.drawText(card.adjusted(0, 16, 0, 10 - foot), Qt::AlignCenter, headline_);
  painter.setFont(font_for(Type::body));
  painter.setPen(t.quiet);
  draw_elided(painter, QRect(card.left(), card.bottom() - foot, card.width(), scaled(20)),
              Qt::AlignHCenter, detail_);
}

}  // namespace ninefold::desktop
