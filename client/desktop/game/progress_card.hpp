#pragma once

#include <QWidget>
#include <optional>

#include "client/core/game/game.hpp"

namespace ninefold::desktop {

class Label;

/// How far the game has come, the time to beat, and the rules.
class ProgressCard : public QWidget {
public:
  ProgressCard();

  void show_game(const client::Game& game, std::optional<client::Millis> best);

private:
  class Bar;

  Label* left_;
  Label* best_;
  Bar* bar_;
  Label* rules_;
};

}  // namespace ninefold::desktop
