#include "client/desktop/widgets/button.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <algorithm>
#include <utility>

#include "client/desktop/theme/fonts.hpp"
#include "client/desktop/theme/theme.hpp"
#include "client/desktop/widgets/shapes.hpp"

namespace ninefold::desktop {
namespace {

struct ButtonColours {
  QColor fill;
  QColor line;
  QColor ink;
};

ButtonColours colours_of(Button::Look look, bool enabled) {
  const Theme& t = theme();
  if (!enabled) {
    const QColor faded = blend(t.quiet, t.card, 0.35F);
    return look == Button::Look::quiet ? ButtonColours{Qt::transparent, {}, faded}
                                       : ButtonColours{t.window, t.thin_line, faded};
  }
  switch (look) {
    case Button::Look::plain: break;
    case Button::Look::primary: return {t.accent, {}, t.on_accent};
    case Button::Look::quiet: return {Qt::transparent, {}, t.accent};
    case Button::Look::danger: return {t.wrong, {}, t.on_accent};
  }
  return {t.card, t.thin_line, t.text};
}

}  // namespace

Pressable::Pressable(const QString& label, std::function<void()> action) {
  set_label(label);
  setFocusPolicy(Qt::TabFocus);
  setCursor(Qt::PointingHandCursor);
  setAttribute(Qt::WA_Hover);
  connect(this, &QAbstractButton::clicked, this, std::move(action));
}

void Pressable::set_label(const QString& label) {
  label_ = label;
  setText(QString(label).replace('&', "&&"));
}

void Pressable::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
    click();
  } else {
    QAbstractButton::keyPressEvent(event);
  }
}

Button::Button(const QString& label, std::function<void()> action, Look look, Height height)
    : Pressable(label, std::move(action)), look_(look), height_(height) {
  setFont(font_for(Type::strong));
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Button::set_look(Look look) {
  if (look != look_) {
    look_ = look;
    updateGeometry();
    update();
  }
}

QSize Button::sizeHint() const {
  const int height = static_cast<int>(height_);
  const int padding = look_ == Look::quiet ? 20 : height - 4;
  return {fontMetrics().horizontalAdvance(label()) + padding + chevron_room_, grown(height)};
}

QSize Button::minimumSizeHint() const {
  // A longer label is cut short before it would widen the smallest window.
  constexpr int widest_whole = 264;
  return sizeHint().boundedTo({widest_whole, QWIDGETSIZE_MAX});
}

void Button::paintEvent(QPaintEvent* /*event*/) {
  auto [fill, line, ink] = colours_of(look_, isEnabled());
  const bool solid = look_ == Look::primary || look_ == Look::danger;
  if (isEnabled() && isDown()) {
    fill = solid ? blend(fill, theme().text, 0.3F) : theme().same_digit;
  } else if (isEnabled() && underMouse()) {
    fill = solid ? blend(fill, theme().text, 0.15F) : theme().peers;
  }

  QPainter painter(this);
  draw_box(painter, rect(), control_radius, fill, line);
  if (hasFocus() && solid) {
    draw_focus_ring(painter, rect().adjusted(2, 2, -2, -2), control_radius - 2, ink);
  } else if (hasFocus()) {
    draw_focus_ring(painter, rect(), control_radius, theme().accent);
  }
  painter.setPen(ink);
  draw_elided(painter, rect().adjusted(4, 0, -4 - chevron_room_, 0), Qt::AlignHCenter, label());
  if (chevron_room_ > 0) {
    const int words = fontMetrics().horizontalAdvance(label());
    const int x = std::min((width() + words + chevron_room_) / 2 - 4, width() - 10);
    draw_chevron(painter, QPointF(x, height() / 2.0 + 1), {0, 4}, ink);
  }
}

}  // namespace ninefold::desktop
