#include "client/desktop/game/game_page.hpp"

#include <QKeyEvent>
#include <utility>

#include "client/desktop/board/board_widget.hpp"
#include "client/desktop/board/key_map.hpp"
#include "client/desktop/game/desk.hpp"
#include "client/desktop/game/finish_card.hpp"
#include "client/desktop/game/game_header.hpp"
#include "client/desktop/game/ripple.hpp"
#include "client/desktop/game/walkthrough.hpp"
#include "client/desktop/hints/hint_panel.hpp"
#include "client/desktop/saves/saved_games.hpp"

namespace ninefold::desktop {
namespace {

/// With a tick each second, a crash loses at most a second more than this.
constexpr std::chrono::milliseconds clock_kept_every{2500};

}  // namespace

GamePage::GamePage(const Shell& shell, Clock clock)
    : shell_(shell),
      clock_(std::move(clock)),
      automatic_preferred_(shell.preferences.automatic_candidates),
      statistics_(
          client::statistics_document(shell.data_folder), [this] { present(); }, shell.announce) {
  build();
  add_shortcuts();
  next_second_.setSingleShot(true);
  next_second_.setTimerType(Qt::PreciseTimer);
  connect(&next_second_, &QTimer::timeout, this, &GamePage::tick);
}

GamePage::~GamePage() {
  run_clock(false);
  stop_dealing();
}

void GamePage::open(client::GameState state) {
  run_clock(false);
  stop_dealing();
  walkthrough_->stop();
  hints_->follow(nullptr);
  ripple_->hide();
  passing_ = {};
  if (!state.begun() && state.elapsed.count() == 0) {
    state.automatic_candidates = shell_.preferences.automatic_candidates;
  }
  automatic_preferred_ = shell_.preferences.automatic_candidates;
  analysis_.start([puzzle = state.puzzle, level = state.level](
                      const std::stop_token& stop) { return client::analyse(puzzle, level, stop); },
                  [this](const client::Analysis& analysis) { hear_analysis(analysis); });
  game_.emplace(std::move(state));
  statistics_.reload();
  keep();
  refresh();
  board_->setFocus();
  if (on_show_) {
    shell_.go(Screen::game);  // The top bar names the puzzle.
  }
}

void GamePage::refresh() {
  if (!game_) {
    return;
  }
  const Preferences& preferences = shell_.preferences;
  if (automatic_preferred_ != preferences.automatic_candidates) {
    automatic_preferred_ = preferences.automatic_candidates;
    game_->set_automatic_candidates(automatic_preferred_);
    keep();
  }
  game_->set_note_cleaning(preferences.clean_notes);
  board_->set_single_click(preferences.single_click_candidates);
  run_clock(on_show_ && !passing_.paused);
  present();
}

void GamePage::set_compact(bool compact) {
  compact_ = compact;
  header_->set_compact(compact);
  hints_->set_compact(compact);
  walkthrough_->set_compact(compact);
  finish_->set_compact(compact);
  present();
}

void GamePage::keyPressEvent(QKeyEvent* event) {
  // The board's keys work wherever the focus is, unless the control that has it wants them.
  const std::optional<client::Input> input =
      game_ ? input_for(*event, game_->board().layout().size(), game_->board().mode())
            : std::nullopt;
  const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
  if (input && !event->isAutoRepeat()) {
    apply(*input);
  } else if (enter && game_ && game_->finished()) {
    deal_another();
  } else {
    Page::keyPressEvent(event);
  }
}

void GamePage::mousePressEvent(QMouseEvent* event) {
  const QWidget* child = childAt(event->pos());
  if (child == board_ && passing_.paused) {
    toggle_pause();
  } else if (playable() && child == desk_) {
    game_->apply(client::input::Deselect{}, clock_());
    present();
  }
}

void GamePage::showEvent(QShowEvent* /*event*/) {
  on_show_ = true;
  if (game_) {
    refresh();
  } else {
    take_up_latest();
  }
}

void GamePage::hideEvent(QHideEvent* /*event*/) {
  on_show_ = false;
  walkthrough_->stop();
  stop_dealing();
  run_clock(false);
}

void GamePage::apply(const client::Input& input) {
  if (std::holds_alternative<client::input::Deselect>(input) && back_out()) {
    return;
  }
  if (passing_.paused || passing_.solution_shows) {
    return;
  }
  passing_.remark.clear();
  const Cell cursor = game_->board().selection().cursor().value_or(Cell());
  if (game_->apply(input, clock_())) {
    walkthrough_->stop();
    passing_.restarted = std::holds_alternative<client::input::Restart>(input);
    changed();
    if (game_->finished()) {
      ripple_->spread_from(cursor);
    }
  } else {
    present();
  }
  if (!game_->finished() && !std::holds_alternative<client::input::SetMode>(input)) {
    board_->setFocus();
  }
}

void GamePage::apply_hint(const client::Input& input) {
  const auto* deduction = std::get_if<client::input::Deduce>(&input);
  if (deduction == nullptr || !walkthrough_->under_way()) {
    apply(input);
    return;
  }
  board_->setFocus();
  game_->fill_in(*deduction, clock_());
  changed();
  walkthrough_->step_applied();
}

void GamePage::mark_assisted() {
  if (!game_->assisted()) {
    game_->assist();
    keep();
    header_->show_game(*game_, passing_.paused, clock_shows());
  }
}

void GamePage::changed() {
  if (game_->finished()) {
    finish();
  }
  keep();
  refresh();
  if (game_->finished()) {
    finish_->setFocus();
  }
}

void GamePage::finish() {
  walkthrough_->stop();
  const std::optional<PuzzleKind> kind = client::counted_kind(*game_);
  if (!kind || game_->given_up()) {
    return;
  }
  passing_.tally_before = client::tally_of(statistics_.value(), *kind);
  statistics_.change([kind = *kind, time = game_->elapsed(), assisted = game_->assisted()](
                         client::Statistics& statistics) { statistics[kind].add(time, assisted); });
}

void GamePage::hear_analysis(const client::Analysis& analysis) {
  const std::optional<Level> level = game_->level();
  game_->set_analysis(analysis);
  if (game_->level() != level) {
    keep();
    if (on_show_) {
      shell_.go(Screen::game);
    }
  }
  if (const auto action = std::exchange(passing_.awaits_solution, nullptr); action && on_show_) {
    action();
  }
  present();
}

void GamePage::run_clock(bool run) {
  using std::chrono::seconds;
  if (run && !game_->finished()) {
    game_->start_clock(clock_());
    if (!next_second_.isActive()) {
      next_second_.start(seconds(1) - game_->elapsed() % seconds(1));
    }
    return;
  }
  next_second_.stop();
  if (game_ && game_->running()) {
    game_->stop_clock(clock_());
    keep();
  }
}

void GamePage::tick() {
  run_clock(true);
  if (game_->elapsed() - kept_at_ >= clock_kept_every) {
    keep();
  }
  header_->show_game(*game_, passing_.paused, clock_shows());
}

void GamePage::keep() {
  kept_at_ = game_->elapsed();
  shell_.games.keep(game_->state());
}

void GamePage::take_up_latest() {
  shell_.games.open_latest(this, [this](std::optional<client::GameState> latest) {
    if (game_ || !on_show_) {
      return;
    }
    if (latest) {
      open(std::move(*latest));
    } else {
      shell_.go(Screen::new_game);
    }
  });
}

}  // namespace ninefold::desktop
