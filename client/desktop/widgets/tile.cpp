#include "client/desktop/widgets/tile.hpp"

#include <QLayout>
#include <QPainter>
#include <algorithm>
#include <utility>

#include "client/desktop/theme/fonts.hpp"
#include "client/desktop/theme/theme.hpp"
#include "client/desktop/widgets/shapes.hpp"

namespace ninefold::desktop {
namespace {

class TileLayout : public QLayout {
public:
  explicit TileLayout(int least_width) : least_width_(scaled(least_width)) {
    setContentsMargins(0, 0, 0, 0);
  }
  TileLayout(const TileLayout&) = delete;
  TileLayout& operator=(const TileLayout&) = delete;
  ~TileLayout() override { qDeleteAll(std::exchange(items_, {})); }

  void addItem(QLayoutItem* item) override { items_ << item; }
  [[nodiscard]] int count() const override { return static_cast<int>(items_.size()); }
  [[nodiscard]] QLayoutItem* itemAt(int index) const override { return items_.value(index); }
  QLayoutItem* takeAt(int index) override { return itemAt(index) ? items_.takeAt(index) : nullptr; }

  [[nodiscard]] Qt::Orientations expandingDirections() const override { return {}; }
  [[nodiscard]] QSize sizeHint() const override { return {least_width_, 0}; }
  [[nodiscard]] bool hasHeightForWidth() const override { return true; }
  [[nodiscard]] int heightForWidth(int width) const override {
    return arrange(width, [](QLayoutItem&, const QRect&) {});
  }
  void setGeometry(const QRect& whole) override {
    QLayout::setGeometry(whole);
    arrange(whole.width(), [&](QLayoutItem& item, const QRect& place) {
      item.setGeometry(place.translated(whole.topLeft()));
    });
  }

private:
  static constexpr int gap = 12;

  /// Calls `put` with the place of each tile that shows, and returns the height of them all.
  int arrange(int width, const std::function<void(QLayoutItem&, const QRect&)>& put) const {
    QList<QLayoutItem*> shown = items_;
    shown.removeIf([](const QLayoutItem* item) { return item->isEmpty(); });
    const int across = std::max(1, (width + gap) / (least_width_ + gap));
    const int each = (width + gap) / across - gap;
    int top = 0;
    for (int first = 0; first < shown.size(); first += across) {
      const QList<QLayoutItem*> line = shown.mid(first, across);
      int height = 0;
      for (const QLayoutItem* item : line) {
        height = std::max(height, item->hasHeightForWidth() ? item->heightForWidth(each)
                                                            : item->sizeHint().height());
      }
      for (int at = 0; at < line.size(); ++at) {
        put(*line[at], {at * (each + gap), top, each, height});
      }
      top += height + gap;
    }
    return std::max(top - gap, 0);
  }

  int least_width_;
  QList<QLayoutItem*> items_;
};

}  // namespace

Tile::Tile(const QString& label, QLayout* content, std::function<void()> action)
    : Pressable(label, std::move(action)) {
  constexpr int padding = 16;
  content->setContentsMargins(padding, padding, padding, padding);
  setLayout(content);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
}

void Tile::paintEvent(QPaintEvent* /*event*/) {
  const Theme& t = theme();
  const bool aimed_at = isEnabled() && underMouse();
  QPainter painter(this);
  draw_box(painter, rect(), card_radius, isDown() ? t.peers : t.card,
           aimed_at ? t.accent : t.thin_line);
  if (hasFocus()) {
    draw_focus_ring(painter, rect(), card_radius, t.accent);
  }
}

QLayout* tile_grid(int least_width) {
  return new TileLayout(least_width);
}

}  // namespace ninefold::desktop
