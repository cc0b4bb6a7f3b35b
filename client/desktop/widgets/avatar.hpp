#pragma once

#include <QWidget>

namespace ninefold::desktop {

/// A disc with the first character of a name.
void draw_avatar(QPainter& painter, const QRectF& box, const QString& name, const QColor& colour);

class Avatar : public QWidget {
public:
  explicit Avatar(int diameter = 32);

  /// `index` and `own` choose the colour, as in Theme::racer.
  void set_racer(const QString& name, int index, int own);

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  QString name_;
  int index_ = 0;
  int own_ = 0;
};

}  // namespace ninefold::desktop
