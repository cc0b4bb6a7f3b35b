#include "client/desktop/widgets/stacks.hpp"

#include "engine/overloaded.hpp"

namespace ninefold::desktop {
namespace {

QBoxLayout* stack(QBoxLayout::Direction direction, int spacing,
                  std::initializer_list<Stacked> things) {
  auto* box = new QBoxLayout(direction);
  box->setContentsMargins(0, 0, 0, 0);
  box->setSpacing(spacing);
  for (const Stacked& next : things) {
    std::visit(Overloaded{[&](QWidget* widget) { box->addWidget(widget, next.share); },
                          [&](QLayout* layout) { box->addLayout(layout, next.share); },
                          [&](Stretch) { box->addStretch(next.share); },
                          [&](Gap gap) { box->addSpacing(gap.pixels); }},
               next.thing);
  }
  return box;
}

}  // namespace

QBoxLayout* row(int spacing, std::initializer_list<Stacked> things) {
  return stack(QBoxLayout::LeftToRight, spacing, things);
}

QBoxLayout* column(int spacing, std::initializer_list<Stacked> things) {
  return stack(QBoxLayout::TopToBottom, spacing, things);
}

QWidget* group(QLayout* layout) {
  auto* widget = new QWidget;
  widget->setLayout(layout);
  return widget;
}

}  // namespace ninefold::desktop
