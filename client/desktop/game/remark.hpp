#pragma once

#include <QWidget>
#include <functional>

namespace ninefold::desktop {

class Button;
class Label;

/// A calm sentence about the game, with at most one thing to do about it.
class Remark : public QWidget {
public:
  Remark();

  /// It takes no room while the sentence is empty.
  void say(const QString& sentence, const QString& action_label = {},
           std::function<void()> action = {});

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  Label* sentence_;
  Button* button_;
  std::function<void()> action_;
};

}  // namespace ninefold::desktop
