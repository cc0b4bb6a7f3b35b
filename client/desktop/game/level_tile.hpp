#pragma once

#include <functional>

#include "client/core/game/statistics.hpp"
#include "client/desktop/widgets/button.hpp"

namespace ninefold::desktop {

class Label;

/// A level to choose, with what it takes and the player's best time. Tiles that share a parent are
/// one stop for Tab, and the arrows choose among them.
class LevelTile : public Pressable {
public:
  LevelTile(Level level, const std::function<void()>& chosen);

  void set_best(std::optional<client::Millis> best);

  [[nodiscard]] QSize sizeHint() const override;

protected:
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

private:
  Label* best_;
};

}  // namespace ninefold::desktop
