#include "client/desktop/widgets/menu.hpp"

#include <QPainter>
#include <algorithm>
#include <utility>

#include "client/desktop/theme/fonts.hpp"
#include "client/desktop/theme/theme.hpp"
#include "client/desktop/widgets/shapes.hpp"

namespace ninefold::desktop {
namespace {

// The style only measures the items: Menu::paintEvent draws them.
constexpr const char* menu_measures = R"(
  QMenu { padding: 6px; border: none; }
  QMenu::item { padding: 8px 20px 8px 32px; }
  QMenu::separator { height: 9px; })";
constexpr int tick_room = 32;

void draw_menu_item(QPainter& painter, const QRect& box, const QAction& item, bool active) {
  const Theme& t = theme();
  if (item.isSeparator()) {
    painter.fillRect(box.left(), box.center().y(), box.width(), 1, t.thin_line);
    return;
  }
  if (active && item.isEnabled()) {
    draw_box(painter, box, control_radius - 2, t.same_digit);
  }
  if (item.isChecked()) {
    painter.setPen(t.accent);
    painter.drawText(QRect(box.topLeft(), QSize(tick_room, box.height())), Qt::AlignCenter, "✓");
  }
  const QRect words = box.adjusted(tick_room, 0, -12, 0);
  const QColor faded = blend(t.quiet, t.card, 0.35F);
  painter.setPen(item.isEnabled() ? t.text : faded);
  draw_elided(painter, words, Qt::AlignLeft, item.data().toString());
  painter.setPen(item.isEnabled() ? t.quiet : faded);
  draw_elided(painter, words, Qt::AlignRight, item.text().section('\t', 1));
}

}  // namespace

Menu::Menu(QWidget& parent) : QMenu(&parent) {
  setAttribute(Qt::WA_DeleteOnClose);
  setStyleSheet(menu_measures);
  setFont(font_for(Type::body));
}

QAction* Menu::add(const QString& label, std::function<void()> action, const QKeySequence& keys) {
  const QString words = QString(label).replace('&', "&&").replace('\t', ' ');
  QAction* item =
      addAction(keys.isEmpty() ? words : words + '\t' + keys.toString(QKeySequence::NativeText));
  item->setData(label);
  // Queued, so that the menu is done with before an action takes its page away.
  connect(item, &QAction::triggered, parentWidget(), std::move(action), Qt::QueuedConnection);
  return item;
}

QAction* Menu::add_check(const QString& label, bool on, std::function<void(bool)> switched,
                         const QKeySequence& keys) {
  QAction* item = add(label, [on, switched = std::move(switched)] { switched(!on); }, keys);
  item->setCheckable(true);
  item->setChecked(on);
  return item;
}

void Menu::open_under(const QWidget& control) {
  const QWidget& frame = *control.window();
  const int left = frame.mapToGlobal(QPoint()).x();
  QPoint corner = control.mapToGlobal(QPoint(0, control.height() + 4));
  corner.setX(std::max(left, std::min(corner.x(), left + frame.width() - sizeHint().width() - 8)));
  popup(corner);
}

void Menu::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), blend(theme().thin_line, theme().quiet, 0.25F));
  painter.fillRect(rect().adjusted(1, 1, -1, -1), theme().card);
  for (QAction* item : actions()) {
    if (item->isVisible()) {
      draw_menu_item(painter, actionGeometry(item), *item, item == activeAction());
    }
  }
}

MenuButton::MenuButton(const QString& label, std::function<void(Menu&)> fill, Look look,
                       Height height)
    : Button(
          label,
          [this, fill = std::move(fill)] {
            auto* menu = new Menu(*this);
            fill(*menu);
            menu->open_under(*this);
          },
          look, height) {
  show_chevron();
}

}  // namespace ninefold::desktop
