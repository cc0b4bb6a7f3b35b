#pragma once

#include <QWidget>

namespace ninefold::desktop {

/// A rounded sheet that lies on the window.
class Card : public QWidget {
public:
  explicit Card(QLayout* content, int padding = 20);

protected:
  void paintEvent(QPaintEvent* event) override;
};

}  // namespace ninefold::desktop
