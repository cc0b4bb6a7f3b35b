#pragma once

#include <QWidget>

namespace ninefold::desktop {

/// A rounded sheet that lies on the window.
class Card : public QWidget {
public:
  static constexpr int usual_padding = 20;

  /// A narrow card has no more than the usual padding.
  explicit Card(QLayout* content, int padding = usual_padding);

protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

private:
  int padding_;
};

}  // namespace ninefold::desktop
