#pragma once

#include <QIcon>
#include <QWidget>

namespace ninefold::desktop {

/// Nine squares, with one diagonal in the accent colour.
class Logo : public QWidget {
public:
  /// `square` is the side of one of the nine.
  explicit Logo(int square);

protected:
  void paintEvent(QPaintEvent* event) override;
};

/// The logo on a tile, for the task bar.
[[nodiscard]] QIcon logo_icon();

}  // namespace ninefold::desktop
