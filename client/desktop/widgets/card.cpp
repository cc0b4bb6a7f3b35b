#include "client/desktop/widgets/card.hpp"

#include <QLayout>
#include <QPainter>

#include "client/desktop/theme/theme.hpp"
#include "client/desktop/widgets/shapes.hpp"

namespace ninefold::desktop {

Card::Card(QLayout* content, int padding) {
  content->setContentsMargins(padding, padding, padding, padding);
  setLayout(content);
}

void Card::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  draw_box(painter, rect(), card_radius, theme().card, theme().thin_line);
}

}  // namespace ninefold::desktop
