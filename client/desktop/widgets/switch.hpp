#pragma once

#include <functional>

#include "client/desktop/widgets/button.hpp"

namespace ninefold::desktop {

/// A choice between on and off: its label, which wraps, and a slider at the right. Set and read it
/// with `setChecked` and `isChecked`.
class Switch : public Pressable {
public:
  /// `switched` hears what the player chooses, and nothing of `setChecked`.
  Switch(const QString& label, std::function<void(bool on)> switched);

  [[nodiscard]] QSize sizeHint() const override;
  [[nodiscard]] QSize minimumSizeHint() const override;
  [[nodiscard]] int heightForWidth(int width) const override;

protected:
  void paintEvent(QPaintEvent* event) override;
};

}  // namespace ninefold::desktop
