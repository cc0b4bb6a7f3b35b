#pragma once

#include <map>

#include "client/desktop/pages/page.hpp"
#include "client/desktop/pages/shell.hpp"
#include "client/desktop/visit/visit.hpp"

namespace ninefold::desktop {

/// The pages of one visit, each made when it is first needed. One shows at a time.
class PageStack : public QWidget {
public:
  /// With no `visit` there is only the welcome page. Replies are addressed to the pages, so the
  /// visit's session must not turn once they are gone.
  PageStack(Visit* visit, const Shell& shell);

  /// Shows that page, up to date.
  Page& present(Screen screen);
  /// Whether the standings have closed on a player who is solving on the race page.
  [[nodiscard]] bool still_solving() const;

private:
  [[nodiscard]] Page* make(Screen screen);

  Visit* visit_;
  const Shell& shell_;
  std::map<Screen, Page*> pages_;
  Page* shown_ = nullptr;
  bool was_online_ = false;
};

}  // namespace ninefold::desktop
