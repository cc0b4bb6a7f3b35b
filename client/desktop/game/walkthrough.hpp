#pragma once

#include <QTimer>
#include <QWidget>
#include <functional>

namespace ninefold::desktop {

class Button;
class HintPanel;

/// Solves a game one explained hint after another, at the player's pace or by itself. It shows
/// only while it is under way.
class Walkthrough : public QWidget {
public:
  /// `finish` fills in all the rest at once.
  Walkthrough(HintPanel& hints, std::function<void()> finish);

  [[nodiscard]] bool under_way() const { return !isHidden(); }
  /// Begins, or else applies the step on show.
  void step();
  /// The page calls these when the hint panel has shown a step, and when it has applied one.
  void step_shown();
  void step_applied();
  /// Returns whether it was under way.
  bool stop();
  /// Hides the buttons, so that the explanation has the room.
  void set_compact(bool compact) { buttons_->setVisible(!compact); }

private:
  void set_running(bool running);

  HintPanel& hints_;
  Button* run_;
  QWidget* buttons_;
  bool running_ = false;
  QTimer pace_;
};

}  // namespace ninefold::desktop
