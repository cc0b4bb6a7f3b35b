#pragma once

#include <functional>

#include "client/desktop/widgets/button.hpp"

namespace ninefold::desktop {

/// One of several things that can be chosen together: a word after a box to tick. Set and read it
/// with `setChecked` and `isChecked`.
class Chip : public Pressable {
public:
  /// `switched` hears what the player chooses, and nothing of `setChecked`.
  Chip(const QString& label, std::function<void()> switched);

  [[nodiscard]] QSize sizeHint() const override;

protected:
  void paintEvent(QPaintEvent* event) override;
};

}  // namespace ninefold::desktop
