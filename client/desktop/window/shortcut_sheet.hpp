#pragma once

#include <QPointer>
#include <QWidget>

#include "client/desktop/widgets/scroller.hpp"

namespace ninefold::desktop {

/// Lies over a window, and lists the keys that work on its page and those that work everywhere. It
/// takes every key until it is closed, and then deletes itself.
class ShortcutSheet : public QWidget {
public:
  explicit ShortcutSheet(QWidget& window);

  void dismiss();

protected:
  bool event(QEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  bool focusNextPrevChild(bool next) override;
  void keyPressEvent(QKeyEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

private:
  void cover_window();

  QPointer<QWidget> had_focus_;
  Scroller* list_ = nullptr;
  QWidget* close_;
  QWidget* card_ = nullptr;
};

}  // namespace ninefold::desktop
