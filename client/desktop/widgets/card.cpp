#include "client/desktop/widgets/card.hpp"

#include <QLayout>
#include <QPainter>

#include "client/desktop/theme/theme.hpp"
#include "client/desktop/widgets/shapes.hpp"

namespace ninefold::desktop {

Card::Card(QLayout* content, int padding) : padding_(padding) {
  content->setContentsMargins(padding, padding, padding, padding);
  setLayout(content);
}

void Card::resizeEvent(QResizeEvent* /*event*/) {
  constexpr int narrow_card = 400;
  if (padding_ > usual_padding) {
    const int padding = width() < narrow_card ? usual_padding : padding_;
    layout()->setContentsMargins(padding, padding, padding, padding);
  }
}

void Card::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  draw_box(painter, rect(), card_radius, theme().card, theme().thin_line);
}

}  // namespace ninefold::desktop
