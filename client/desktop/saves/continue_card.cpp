#include "client/desktop/saves/continue_card.hpp"

#include "client/desktop/language/text.hpp"
#include "client/desktop/saves/save_summary.hpp"
#include "client/desktop/saves/saved_games.hpp"
#include "client/desktop/widgets/card.hpp"
#include "client/desktop/widgets/reflow.hpp"

namespace ninefold::desktop {

ContinueCard::ContinueCard(const Shell& shell)
    : shell_(shell),
      continue_(new Button(
          Text::tr("Continue"), [this] { shell_.games.resume(id_, this, shell_.play); },
          Button::Look::primary)),
      summary_(new SaveSummary(flow(
          8, {continue_, new Button(
                             Text::tr("Saved games"), [&shell] { shell.go(Screen::saved_games); },
                             Button::Look::quiet)}))) {
  setLayout(column(0, {new Card(column(0, {summary_}))}));
  shell.games.watch(this, [this] { present(); });
  present();
}

void ContinueCard::showEvent(QShowEvent* /*event*/) {
  present();
}

void ContinueCard::present() {
  const auto& saves = shell_.games.list();
  const auto latest = saves ? client::latest_unfinished(*saves) : nullptr;
  if (!latest) {
    hide();
  } else if (isVisible()) {
    id_ = latest->game.id;
    summary_->present(*latest);
    continue_->setAccessibleDescription(summary_->title() + '\n' + summary_->details());
  } else if (parentWidget() != nullptr) {  // With none yet, it would show as a window of its own.
    show();
  }
}

}  // namespace ninefold::desktop
