#include "client/desktop/window/page_stack.hpp"

#include <utility>

#include "client/desktop/pages/account_page.hpp"
#include "client/desktop/pages/history_page.hpp"
#include "client/desktop/pages/home_page.hpp"
#include "client/desktop/pages/race_page.hpp"
#include "client/desktop/pages/rankings_page.hpp"
#include "client/desktop/pages/results_page.hpp"
#include "client/desktop/pages/room_page.hpp"
#include "client/desktop/pages/sign_in_page.hpp"
#include "client/desktop/pages/welcome_page.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {

PageStack::PageStack(Visit* visit, const Shell& shell) : visit_(visit), shell_(shell) {
  setLayout(column(0, {}));
}

Page& PageStack::present(Screen screen) {
  Page*& page = pages_[screen];
  if (!page) {
    page = make(screen);
    page->hide();
    layout()->addWidget(page);
  }
  const bool online = visit_ != nullptr && visit_->online();
  const bool mended = !std::exchange(was_online_, online) && online;
  if (online && (mended || page != shown_)) {
    page->reload();
  }
  page->refresh();
  if (page != shown_) {
    if (shown_) {
      shown_->hide();
    }
    shown_ = page;
    page->show();
    page->setFocus();
  }
  return *page;
}

bool PageStack::still_solving() const {
  const auto* race = dynamic_cast<const RacePage*>(shown_);
  return race != nullptr && race->keeps_player();
}

Page* PageStack::make(Screen screen) {
  switch (screen) {
    case Screen::welcome: break;
    case Screen::sign_in: return new SignInPage(*visit_, shell_);
    case Screen::home: return new HomePage(*visit_, shell_);
    case Screen::room: return new RoomPage(*visit_, shell_);
    case Screen::race:
      return new RacePage(visit_->session(), visit_->board(),
                          [this] { shell_.go(Screen::results); });
    case Screen::results: return new ResultsPage(*visit_, shell_);
    case Screen::rankings: return new RankingsPage(*visit_);
    case Screen::history: return new HistoryPage(*visit_);
    case Screen::account: return new AccountPage(*visit_, shell_);
  }
  return new WelcomePage(visit_, shell_);
}

}  // namespace ninefold::desktop
