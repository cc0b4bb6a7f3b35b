#include "client/desktop/game/remark.hpp"

#include <QPainter>
#include <utility>

#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/reflow.hpp"
#include "client/desktop/widgets/shapes.hpp"

namespace ninefold::desktop {

Remark::Remark()
    : sentence_(paragraph({}, &Theme::text)),
      // A copy is called, as the action may well say something else.
      button_(new Button(
          {}, [this] { std::function{action_}(); }, Button::Look::plain, Button::Height::small)) {
  setLayout(columns(8, 290, {{sentence_, 1}, button_}));
  layout()->setContentsMargins(12, 8, 8, 8);
  hide();
}

void Remark::say(const QString& sentence, const QString& action_label,
                 std::function<void()> action) {
  action_ = std::move(action);
  sentence_->setText(sentence);
  button_->set_label(action_label);
  button_->setVisible(action_ != nullptr);
  setVisible(!sentence.isEmpty());
}

void Remark::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  draw_box(painter, rect(), card_radius, theme().peers, theme().same_digit);
}

}  // namespace ninefold::desktop
