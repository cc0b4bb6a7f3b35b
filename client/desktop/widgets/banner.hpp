#pragma once

#include <functional>

#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/label.hpp"

namespace ninefold::desktop {

/// A tinted strip with a sentence about trouble, and one thing to do about it.
class Banner : public QWidget {
public:
  Banner(Label::Flow flow, std::function<void()> action);

  /// It takes no room while the sentence is empty.
  void say(const QString& sentence, const QString& action_label);

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  Label* sentence_;
  Button* action_;
};

}  // namespace ninefold::desktop
