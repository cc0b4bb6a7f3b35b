#pragma once

#include <functional>

#include "client/desktop/widgets/button.hpp"

namespace ninefold::desktop {

/// A card that is pressed as a whole. Its label is only for screen readers.
class Tile : public Pressable {
public:
  Tile(const QString& label, QLayout* content, std::function<void()> action);

protected:
  void paintEvent(QPaintEvent* event) override;
};

/// Equal columns, as many as fit at `least_width` (which grows with the text). Fill it with
/// QLayout::addWidget.
[[nodiscard]] QLayout* tile_grid(int least_width);

}  // namespace ninefold::desktop
