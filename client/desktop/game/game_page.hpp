#pragma once

#include <QTimer>
#include <functional>
#include <optional>

#include "client/core/game/statistics.hpp"
#include "client/desktop/pages/page.hpp"
#include "client/desktop/pages/shell.hpp"
#include "client/desktop/saves/stored.hpp"
#include "client/desktop/work/job.hpp"

namespace ninefold::desktop {

class AidBar;
class BoardTools;
class BoardWidget;
class Curtain;
class Desk;
class DigitPad;
class FinishCard;
class GameHeader;
class HintPanel;
class Menu;
class ProgressCard;
class Remark;
class Ripple;
class Walkthrough;

/// A game played alone. Its clock runs only while the board can be seen, and every change is saved.
/// Shown with no game, it takes up the one that was played last.
class GamePage : public Page {
public:
  using Clock = std::function<client::Instant()>;

  explicit GamePage(const Shell& shell, Clock clock = std::chrono::steady_clock::now);
  GamePage(const GamePage&) = delete;
  GamePage& operator=(const GamePage&) = delete;
  ~GamePage() override;

  /// Puts the present game away, and shows this one.
  void open(client::GameState state);
  /// Null before the first.
  [[nodiscard]] const client::Game* game() const { return game_ ? &*game_ : nullptr; }
  /// Marks the game as assisted, if it is of that puzzle.
  void saw_solution(const Puzzle& puzzle);

  void refresh() override;
  void set_compact(bool compact) override;
  [[nodiscard]] QString bar_heading() const override;

protected:
  void keyPressEvent(QKeyEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

private:
  /// What lies over the game for a while, and is not saved.
  struct Passing {
    bool paused = false;
    bool solution_shows = false;
    bool dealing = false;
    bool restarted = false;
    /// Said until the next input.
    QString remark;
    /// What the player asked for before the puzzle was solved.
    std::function<void()> awaits_solution;
    /// See FinishCard::show_finish.
    std::optional<client::Tally> tally_before;
  };

  // The game and its clock: game_page.cpp.
  void apply(const client::Input& input);
  void apply_hint(const client::Input& input);
  void mark_assisted();
  void changed();
  void finish();
  void hear_analysis(const client::Analysis& analysis);
  void run_clock(bool run);
  void tick();
  void keep();
  void take_up_latest();

  // What shows: game_page_view.cpp.
  void build();
  void present();
  void present_board();
  void present_remark();
  [[nodiscard]] bool playable() const;
  [[nodiscard]] bool clock_shows() const;

  // What the keys and the menu do: game_page_commands.cpp.
  void add_shortcuts();
  void fill_menu(Menu& menu);
  bool back_out();
  void toggle_pause();
  void toggle_clock();
  void set_automatic(bool on);
  void next_mistake_mode();
  void restart();
  void with_solution(void (GamePage::*action)());
  void toggle_solution();
  void solve_step();
  void solve_at_once();
  void deal_another();
  void stop_dealing();
  void share();
  void show_statistics();

  const Shell& shell_;
  Clock clock_;
  std::optional<client::Game> game_;
  Passing passing_;
  bool on_show_ = false;
  bool compact_ = false;
  bool compact_clock_ = false;
  /// The preference as last seen: a game follows a change in it, and otherwise keeps its own.
  bool automatic_preferred_;
  client::Millis kept_at_{};
  QTimer next_second_;
  Job analysis_;
  Stored<client::Statistics> statistics_;

  BoardWidget* board_ = nullptr;
  Curtain* curtain_ = nullptr;
  Ripple* ripple_ = nullptr;
  DigitPad* pad_ = nullptr;
  BoardTools* tools_ = nullptr;
  AidBar* aids_ = nullptr;
  GameHeader* header_ = nullptr;
  ProgressCard* progress_ = nullptr;
  Remark* remark_ = nullptr;
  HintPanel* hints_ = nullptr;
  Walkthrough* walkthrough_ = nullptr;
  FinishCard* finish_ = nullptr;
  Desk* desk_ = nullptr;
};

}  // namespace ninefold::desktop
