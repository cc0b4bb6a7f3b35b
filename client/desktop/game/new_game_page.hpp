#pragma once

#include <vector>

#include "client/core/game/puzzle_order.hpp"
#include "client/core/game/statistics.hpp"
#include "client/desktop/game/shape_choice.hpp"
#include "client/desktop/pages/page.hpp"
#include "client/desktop/pages/shell.hpp"
#include "client/desktop/saves/stored.hpp"

namespace ninefold::desktop {

class Button;
class Label;
class LevelTile;

/// Chooses a game to play alone. The puzzle is made while the player is still choosing.
class NewGamePage : public Page {
public:
  explicit NewGamePage(const Shell& shell);
  NewGamePage(const NewGamePage&) = delete;
  NewGamePage& operator=(const NewGamePage&) = delete;
  ~NewGamePage() override;

  /// Chooses that variant, and keeps the other choices.
  void open(Variant variant);
  /// Starts the game that is chosen, as soon as it is made.
  void start();

  void refresh() override;

protected:
  void keyPressEvent(QKeyEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

private:
  [[nodiscard]] client::PuzzleOrder order() const;
  void reconsider();
  void stop_waiting();

  const Shell& shell_;
  /// It outlasts a size that cannot reach it.
  Level wanted_level_;
  bool waiting_ = false;
  Stored<client::Statistics> statistics_;
  ShapeChoice shape_;
  Segmented* symmetry_;
  std::vector<LevelTile*> levels_;
  Label* rules_;
  Label* reach_;
  Label* status_;
  Button* start_;
};

}  // namespace ninefold::desktop
