#include "client/desktop/parts/pager.hpp"

#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {

Pager::Pager(const QString& back, const QString& forward, const std::function<void(int)>& turn)
    : back_(new Button(
          back, [turn] { turn(-1); }, Button::Look::plain, Button::Height::small)),
      forward_(
          new Button(forward, [turn] { turn(1); }, Button::Look::plain, Button::Height::small)) {
  setLayout(row(8, {Gap{8}, {note_, 1}, back_, forward_}));
  setFixedHeight(back_->sizeHint().height());
}

void Pager::present(const QString& note, bool has_before, bool has_after) {
  note_->setText(note);
  back_->setVisible(has_before || has_after);
  back_->setEnabled(has_before);
  forward_->setVisible(has_before || has_after);
  forward_->setEnabled(has_after);
}

}  // namespace ninefold::desktop
