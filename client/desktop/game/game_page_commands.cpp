// What the keys and the menu of a GamePage do.

#include <QAction>
#include <algorithm>
#include <array>
#include <utility>

#include "client/desktop/board/board_widget.hpp"
#include "client/desktop/game/game_page.hpp"
#include "client/desktop/game/stock.hpp"
#include "client/desktop/game/walkthrough.hpp"
#include "client/desktop/hints/hint_panel.hpp"
#include "client/desktop/saves/saved_games.hpp"
#include "client/desktop/widgets/menu.hpp"
#include "client/desktop/widgets/shortcuts.hpp"
#include "engine/generator/targets.hpp"

namespace ninefold::desktop {
namespace {

// What gives the puzzle away is on the function keys, which no slip of a typing finger reaches.
constexpr QKeyCombination another_key = Qt::Key_F2;
constexpr QKeyCombination restart_key = Qt::CTRL | Qt::Key_R;
constexpr QKeyCombination solution_key = Qt::Key_F6;
constexpr QKeyCombination step_key = Qt::Key_F7;
constexpr QKeyCombination solve_key = Qt::Key_F8;
constexpr QKeyCombination clock_key = Qt::Key_T;
constexpr QKeyCombination share_key = Qt::CTRL | Qt::Key_P;

constexpr std::array mistake_modes{ShownMistakes::never, ShownMistakes::clashes,
                                   ShownMistakes::solution};

QString mistake_mode_text(ShownMistakes shown) {
  switch (shown) {
    case ShownMistakes::never: return Text::tr("Mark no mistakes");
    case ShownMistakes::clashes: break;
    case ShownMistakes::solution: return Text::tr("Mark every wrong digit");
  }
  return Text::tr("Mark clashes");
}

}  // namespace

void GamePage::add_shortcuts() {
  const auto add = [this](QKeyCombination key, const QString& what, auto action) {
    const auto act = [this, action] {
      if (game_) {
        std::invoke(action, this);
      }
    };
    add_shortcut(*this, {key}, what, act)->setAutoRepeat(false);
  };
  const auto solving = [](void (GamePage::*action)()) {
    return [action](GamePage* page) { page->with_solution(action); };
  };
  add(Qt::Key_P, Text::tr("Pause or resume"), &GamePage::toggle_pause);
  add(clock_key, Text::tr("Show or hide the time"), &GamePage::toggle_clock);
  add(Qt::Key_K, Text::tr("Change which mistakes are marked"), &GamePage::next_mistake_mode);
  add(another_key, Text::tr("Another puzzle like this"), &GamePage::deal_another);
  add(restart_key, Text::tr("Restart"), &GamePage::restart);
  add(solution_key, Text::tr("Show or hide the solution"), solving(&GamePage::toggle_solution));
  add(step_key, Text::tr("Solve step by step"), solving(&GamePage::solve_step));
  add(solve_key, Text::tr("Solve at once"), solving(&GamePage::solve_at_once));
  add(share_key, Text::tr("Share or print"), &GamePage::share);
}

void GamePage::fill_menu(Menu& menu) {
  const client::Analysis* analysis = game_->analysis();
  const bool in_play = !game_->finished() && !passing_.paused;
  const auto add_solving = [&](const QString& label, void (GamePage::*action)(),
                               QKeyCombination key) {
    menu.add(
            label, [this, action] { with_solution(action); }, key)
        ->setEnabled(in_play && (analysis == nullptr || analysis->solvable()));
  };
  menu.add(Text::tr("New game…"), [this] { shell_.go(Screen::new_game); }, Qt::CTRL | Qt::Key_N);
  menu.add(Text::tr("Another puzzle like this"), [this] { deal_another(); }, another_key);
  menu.add(Text::tr("Restart"), [this] { restart(); }, restart_key)->setEnabled(playable());
  menu.addSeparator();
  add_solving(
      passing_.solution_shows ? Text::tr("Hide the solution") : Text::tr("Show the solution"),
      &GamePage::toggle_solution, solution_key);
  add_solving(Text::tr("Solve this step by step"), &GamePage::solve_step, step_key);
  add_solving(Text::tr("Solve this at once"), &GamePage::solve_at_once, solve_key);
  menu.addSeparator();
  for (const ShownMistakes shown : mistake_modes) {
    menu.add_check(mistake_mode_text(shown), shown == shell_.preferences.mistakes,
                   [this, shown](bool) { shell_.choose(&Preferences::mistakes, shown); });
  }
  menu.addSeparator();
  menu.add_check(
      Text::tr("Show the time"), clock_shows(), [this](bool) { toggle_clock(); }, clock_key);
  menu.add(Text::tr("Compact window"), [this] { shell_.set_compact(true); }, Qt::CTRL | Qt::Key_M);
  menu.add(Text::tr("Share or print…"), [this] { share(); }, share_key);
  menu.add(Text::tr("Statistics"), [this] { show_statistics(); });
}

// Closes the topmost thing that lies over the game, if there is any.
bool GamePage::back_out() {
  if (passing_.dealing) {
    stop_dealing();
  } else if (passing_.awaits_solution) {
    passing_.awaits_solution = nullptr;
  } else if (passing_.solution_shows) {
    passing_.solution_shows = false;
  } else if (!walkthrough_->stop() && !hints_->dismiss()) {
    return false;
  }
  present();
  board_->setFocus();
  return true;
}

void GamePage::toggle_pause() {
  walkthrough_->stop();
  passing_.paused = !passing_.paused && !game_->finished();
  passing_.solution_shows = false;
  refresh();
}

void GamePage::toggle_clock() {
  if (compact_) {
    compact_clock_ = !compact_clock_;
    present();
  } else {
    shell_.choose(&Preferences::show_clock, !shell_.preferences.show_clock);
  }
}

void GamePage::set_automatic(bool on) {
  game_->set_automatic_candidates(on);
  keep();
  shell_.choose(&Preferences::automatic_candidates, on);
  present();
}

void GamePage::next_mistake_mode() {
  const auto now = static_cast<std::size_t>(shell_.preferences.mistakes);
  const ShownMistakes next = mistake_modes[(now + 1) % mistake_modes.size()];
  passing_.remark = mistake_mode_text(next);
  shell_.choose(&Preferences::mistakes, next);
}

void GamePage::restart() {
  apply(client::input::Restart{});
}

// Does what needs the solution, now or as soon as that is known.
void GamePage::with_solution(void (GamePage::*action)()) {
  if (game_->finished() || passing_.paused) {
    return;
  }
  if (game_->analysis() == nullptr) {
    passing_.awaits_solution = [this, action] { with_solution(action); };
    present();
  } else if (game_->analysis()->solvable()) {
    (this->*action)();
  }
}

void GamePage::toggle_solution() {
  walkthrough_->stop();
  passing_.solution_shows = !passing_.solution_shows;
  mark_assisted();
  present();
}

void GamePage::saw_solution(const Puzzle& puzzle) {
  if (game_ && game_->board().puzzle() == puzzle) {
    mark_assisted();
  }
}

void GamePage::solve_step() {
  passing_.solution_shows = passing_.restarted = false;
  present();
  walkthrough_->step();
}

void GamePage::solve_at_once() {
  const Grid& solution = game_->analysis()->solution;
  client::input::Deduce rest;
  for (const Cell cell : solution.cells()) {
    rest.entries.push_back({cell, solution[cell]});
  }
  passing_.solution_shows = passing_.restarted = false;
  game_->fill_in(rest, clock_());
  changed();
}

void GamePage::deal_another() {
  const Layout& layout = game_->board().layout();
  if (game_->level().value_or(Level::beyond) > hardest_level(layout.size(), layout.variant())) {
    shell_.new_game(layout.variant());
    return;
  }
  passing_.dealing = true;
  shell_.stock.take(
      {{layout.size(), layout.variant(), *game_->level()}, shell_.preferences.symmetry},
      [this](Result<client::GameState> dealt) {
        passing_.dealing = false;
        if (dealt) {
          const std::string left = game_->id();
          shell_.play(*dealt);
          // Leafing through puzzles must not fill the list of saved games.
          shell_.games.discard(left);
        } else {
          passing_.remark =
              Text::tr("No puzzle could be made: %1.").arg(translated(dealt.error().message));
          present();
        }
      });
  present();
}

void GamePage::stop_dealing() {
  if (std::exchange(passing_.dealing, false)) {
    shell_.stock.withdraw();
  }
}

void GamePage::show_statistics() {
  // They open on the preferred size and variant, which a saved or shared game need not have.
  const Layout& layout = game_->board().layout();
  const Level level =
      std::min(shell_.preferences.kind.level, hardest_level(layout.size(), layout.variant()));
  shell_.choose(&Preferences::kind, {layout.size(), layout.variant(), level});
  shell_.go(Screen::statistics);
}

void GamePage::share() {
  game_->tick(clock_());
  shell_.share(game_->state());
}

}  // namespace ninefold::desktop
