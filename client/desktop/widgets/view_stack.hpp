#pragma once

#include <QWidget>
#include <initializer_list>

namespace ninefold::desktop {

/// Fills a page with one of several views at a time, and at the start with the first.
class ViewStack {
public:
  ViewStack(QWidget& page, std::initializer_list<QWidget*> views);

  /// A view that was not on show gets the keyboard. All but the first begin at their top again.
  void turn_to(QWidget& view);

private:
  QWidget& page_;
  QWidget* first_;
  QWidget* current_;
};

}  // namespace ninefold::desktop
