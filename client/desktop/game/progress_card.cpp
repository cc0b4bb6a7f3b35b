#include "client/desktop/game/progress_card.hpp"

#include <QPainter>
#include <algorithm>
#include <utility>

#include "client/desktop/game/game_words.hpp"
#include "client/desktop/language/text.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/card.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/shapes.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {

class ProgressCard::Bar : public QWidget {
public:
  Bar() { setFixedHeight(6); }

  void set_share(double share) {
    if (std::exchange(share_, share) != share) {
      update();
    }
  }

protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    draw_box(painter, rect(), 3, theme().thin_line);
    if (share_ > 0) {
      draw_box(painter, QRectF(0, 0, std::max(6.0, width() * share_), height()), 3, theme().accent);
    }
  }

private:
  double share_ = 0;
};

ProgressCard::ProgressCard()
    : left_(new Label({}, Type::strong)),
      best_(new Label({}, Type::body, &Theme::quiet)),
      bar_(new Bar),
      rules_(new Label({}, Type::small, &Theme::quiet, Label::Flow::wrap)) {
  setLayout(column(
      0, {new Card(column(12, {row(8, {{left_, 1}, best_}), bar_, rules_}), 16), Stretch{}}));
}

void ProgressCard::show_game(const client::Game& game, std::optional<client::Millis> best) {
  const client::Board& board = game.board();
  const int blanks = std::max(1, board.puzzle().givens.blanks().size());
  const int left = board.grid().blanks().size();
  left_->setText(Text::tr("%n cell(s) to go", nullptr, left));
  best_->setText(best ? Text::tr("Best %1").arg(clock_text(*best)) : QString());
  bar_->set_share(1 - static_cast<double>(left) / blanks);
  rules_->setText(variant_gist(board.layout().variant()));
}

}  // namespace ninefold::desktop
