#include "client/desktop/game/game_header.hpp"

#include <utility>

#include "client/desktop/language/text.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/menu.hpp"
#include "client/desktop/widgets/reflow.hpp"

namespace ninefold::desktop {

GameHeader::GameHeader(std::function<void()> toggle_pause, std::function<void(Menu&)> fill_menu)
    : clock_(new Label({}, Type::title, &Theme::text, Label::Flow::figures)),
      assisted_(new Label({}, Type::small, &Theme::quiet)),
      pause_(new Button({}, std::move(toggle_pause), Button::Look::plain, Button::Height::small)),
      buttons_(
          group(row(8, {pause_, new MenuButton(Text::tr("More"), std::move(fill_menu),
                                               Button::Look::plain, Button::Height::small)}))) {
  pause_->setToolTip("P");
  assisted_->setToolTip(Text::tr("This game had help, and sets no record."));
  setLayout(flow(8, {{row(8, {clock_, {assisted_, 1}}), 1}, buttons_}));
}

void GameHeader::show_game(const client::Game& game, bool paused, bool with_clock) {
  clock_->setText(with_clock ? clock_text(game.elapsed()) : QString());
  assisted_->setText(game.assisted() ? Text::tr("Assisted") : QString());
  pause_->set_label(paused ? Text::tr("Resume") : Text::tr("Pause"));
  pause_->set_look(paused ? Button::Look::primary : Button::Look::plain);
  pause_->setVisible(!game.finished());
}

void GameHeader::set_roomy(bool roomy) {
  clock_->setFont(font_for(roomy ? Type::display : Type::title));
}

void GameHeader::set_compact(bool compact) {
  buttons_->setVisible(!compact);
}

}  // namespace ninefold::desktop
