#pragma once

#include "client/desktop/pages/shell.hpp"
#include "client/desktop/visit/visit.hpp"
#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/segmented.hpp"

namespace ninefold::desktop {

/// The title and the promise of the race card.
[[nodiscard]] QLayout* race_heading(Type type = Type::title);

/// The three ways into a race, and the search for an opponent.
class RaceCard : public QWidget {
public:
  RaceCard(Visit& visit, const Shell& shell);

  void refresh();

private:
  [[nodiscard]] Level level() const { return shell_.preferences.level; }
  [[nodiscard]] QWidget* make_ways();
  [[nodiscard]] QWidget* make_search();
  void choose(Level level);
  void find_opponent();
  void race_bots();

  Visit& visit_;
  const Shell& shell_;
  Label* error_ = error_line();
  Complaint complain_ = [this](const QString& sentence) { error_->say(sentence); };
  Label* search_title_ = new Label({}, Type::strong);
  Label* search_detail_ = new Label({}, Type::body, &Theme::quiet);
  Button* bots_instead_;
  Segmented* levels_;
  QWidget* ways_;
  QWidget* search_;
};

}  // namespace ninefold::desktop
