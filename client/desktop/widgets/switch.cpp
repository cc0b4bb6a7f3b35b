#include "client/desktop/widgets/switch.hpp"

#include <QPainter>
#include <algorithm>
#include <utility>

#include "client/desktop/theme/fonts.hpp"
#include "client/desktop/theme/theme.hpp"
#include "client/desktop/widgets/shapes.hpp"

namespace ninefold::desktop {
namespace {

constexpr QSize track_size{40, 24};
/// The track, the room for its focus ring, and a gap before it.
constexpr int slider_room = track_size.width() + 20;
constexpr int switch_height = 36;

}  // namespace

Switch::Switch(const QString& label, std::function<void(bool)> switched)
    : Pressable(label, [this, switched = std::move(switched)] { switched(isChecked()); }) {
  setCheckable(true);
  setFont(font_for(Type::body));
  QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
  policy.setHeightForWidth(true);
  setSizePolicy(policy);
}

QSize Switch::sizeHint() const {
  return {fontMetrics().horizontalAdvance(label()) + 2 + slider_room, grown(switch_height)};
}

QSize Switch::minimumSizeHint() const {
  return sizeHint().boundedTo({3 * slider_room, QWIDGETSIZE_MAX});
}

int Switch::heightForWidth(int width) const {
  return std::max(grown(switch_height), wrapped_height(font(), width - slider_room, label()) + 8);
}

void Switch::paintEvent(QPaintEvent* /*event*/) {
  const Theme& t = theme();
  const auto shade = [&](const QColor& ink) {
    return isEnabled() ? ink : blend(ink, t.card, 0.5F);
  };
  QPainter painter(this);
  painter.setPen(shade(t.text));
  draw_wrapped(painter, rect().adjusted(0, 0, -slider_room, 0), Qt::AlignVCenter, label());

  QRect track({}, track_size);
  track.moveCenter(rect().center());
  track.moveRight(rect().right() - 4);
  const qreal radius = track.height() / 2.0;
  if (isChecked()) {
    draw_box(painter, track, radius, shade(t.accent));
    draw_box(painter, track.adjusted(19, 3, -3, -3), radius - 3, t.on_accent);
  } else {
    draw_box(painter, track, radius, underMouse() ? t.peers : t.card, shade(t.quiet));
    draw_box(painter, track.adjusted(5, 5, -21, -5), radius - 5, shade(t.quiet));
  }
  if (hasFocus()) {
    draw_focus_ring(painter, track.adjusted(-4, -4, 4, 4), radius + 4, t.accent);
  }
}

}  // namespace ninefold::desktop
