#pragma once

#include <QWidget>
#include <functional>
#include <optional>

#include "client/core/game/statistics.hpp"

namespace ninefold::desktop {

class Button;
class Label;

/// The end of a game: the time beside the personal best, and what to do next.
class FinishCard : public QWidget {
public:
  struct Actions {
    std::function<void()> another;
    std::function<void()> statistics;
    std::function<void()> share;
    std::function<void()> undo;
  };

  explicit FinishCard(const Actions& actions);

  /// `before` is the tally of the game's kind without this game; nothing if it was not counted.
  void show_finish(const client::Game& game, const std::optional<client::Tally>& before);

  /// From the next `show_finish`, leaves out the sentence under a time.
  void set_compact(bool compact) { compact_ = compact; }

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  Label* headline_;
  Label* detail_;
  Label* time_;
  Label* best_caption_;
  Label* best_;
  QWidget* figures_;
  Button* undo_;
  bool compact_ = false;
};

}  // namespace ninefold::desktop
