#include "client/desktop/widgets/avatar.hpp"

#include <QPainter>
#include <QTextBoundaryFinder>

#include "client/desktop/theme/fonts.hpp"
#include "client/desktop/theme/theme.hpp"
#include "client/desktop/widgets/shapes.hpp"

namespace ninefold::desktop {

void draw_avatar(QPainter& painter, const QRectF& box, const QString& name, const QColor& colour) {
  QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, name);
  const QString initial = name.left(characters.toNextBoundary()).toUpper();
  draw_box(painter, box, box.height() / 2, colour);
  painter.save();
  painter.setFont(font_for(qRound(box.height() * 0.44), QFont::Bold));
  painter.setPen(theme().on_accent);
  painter.drawText(box, Qt::AlignCenter, initial);
  painter.restore();
}

Avatar::Avatar(int diameter) {
  setFixedSize(diameter, diameter);
}

void Avatar::set_racer(const QString& name, int index, int own) {
  name_ = name;
  index_ = index;
  own_ = own;
  update();
}

void Avatar::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  draw_avatar(painter, rect(), name_, theme().racer(index_, own_));
}

}  // namespace ninefold::desktop
