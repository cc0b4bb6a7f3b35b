#pragma once

#include <QBoxLayout>
#include <QWidget>
#include <initializer_list>
#include <variant>

/// Rows and columns written as they look: `row(12, {name, Stretch{}, button})`.
namespace ninefold::desktop {

/// Takes up the room that is left.
struct Stretch {};
/// More room than the spacing gives.
struct Gap {
  int pixels = 0;
};

/// One thing in a row or a column, and its share of the room that is left.
struct Stacked {
  Stacked(QWidget* widget, int weight = 0) : thing(widget), share(weight) {}
  Stacked(QLayout* layout, int weight = 0) : thing(layout), share(weight) {}
  Stacked(Stretch stretch) : thing(stretch), share(1) {}
  Stacked(Gap gap) : thing(gap) {}

  std::variant<QWidget*, QLayout*, Stretch, Gap> thing;
  int share = 0;
};

[[nodiscard]] QBoxLayout* row(int spacing, std::initializer_list<Stacked> things);
[[nodiscard]] QBoxLayout* column(int spacing, std::initializer_list<Stacked> things);

/// A bare widget around a layout, so that all of it can be hidden at once.
[[nodiscard]] QWidget* group(QLayout* layout);

}  // namespace ninefold::desktop
