#include "client/desktop/widgets/view_stack.hpp"

#include <QScrollBar>
#include <utility>

#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {

ViewStack::ViewStack(QWidget& page, std::initializer_list<QWidget*> views)
    : page_(page), first_(*views.begin()), current_(first_) {
  page.setLayout(column(0, {}));
  for (QWidget* view : views) {
    page.layout()->addWidget(view);
    view->setVisible(view == current_);
  }
  page.setFocusProxy(current_);
}

void ViewStack::turn_to(QWidget& view) {
  if (&view == current_) {
    return;
  }
  std::exchange(current_, &view)->hide();
  if (&view != first_) {
    for (QScrollBar* bar : view.findChildren<QScrollBar*>()) {
      bar->setValue(0);
    }
  }
  view.show();
  page_.setFocusProxy(&view);
  if (page_.isVisible()) {
    view.setFocus();
  }
}

}  // namespace ninefold::desktop
