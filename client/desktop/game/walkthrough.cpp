#include "client/desktop/game/walkthrough.hpp"

#include <utility>

#include "client/desktop/hints/hint_panel.hpp"
#include "client/desktop/language/text.hpp"
#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/reflow.hpp"

namespace ninefold::desktop {
namespace {

constexpr std::chrono::milliseconds walkthrough_pace{700};

Button* walkthrough_button(const QString& label, std::function<void()> action) {
  return new Button(label, std::move(action), Button::Look::plain, Button::Height::small);
}

}  // namespace

Walkthrough::Walkthrough(HintPanel& hints, std::function<void()> finish)
    : hints_(hints),
      run_(walkthrough_button({}, [this] { set_running(!running_); })),
      buttons_(
          group(flow(8, {{run_, 1},
                         {walkthrough_button(Text::tr("Fill in the rest"), std::move(finish)), 1},
                         {walkthrough_button(Text::tr("Stop"), [this] { stop(); }), 1}}))) {
  setLayout(column(0, {buttons_}));
  pace_.setSingleShot(true);
  pace_.setInterval(walkthrough_pace);
  connect(&pace_, &QTimer::timeout, this, &Walkthrough::step);
  set_running(false);
  hide();
}

void Walkthrough::step() {
  if (under_way() && !hints_.isHidden()) {
    hints_.advance();
  } else {
    show();
    hints_.explain();
  }
}

void Walkthrough::step_shown() {
  if (running_) {
    pace_.start();
  }
}

void Walkthrough::step_applied() {
  if (under_way()) {
    hints_.explain();
  }
}

bool Walkthrough::stop() {
  if (!under_way()) {
    return false;
  }
  set_running(false);
  hide();
  hints_.dismiss();
  return true;
}

void Walkthrough::set_running(bool running) {
  running_ = running;
  run_->set_label(running ? Text::tr("Hold") : Text::tr("Run", "the steps by themselves"));
  pace_.stop();
  if (running) {
    step();
  }
}

}  // namespace ninefold::desktop
