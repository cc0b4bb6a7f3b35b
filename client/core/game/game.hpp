#pragma once

#include <optional>
#include <string>

#include "client/core/board/board.hpp"
#include "client/core/game/analysis.hpp"
#include "client/core/game/game_state.hpp"
#include "client/core/game/mistake_mode.hpp"
#include "client/core/game/stopwatch.hpp"

namespace ninefold::client {

/// One puzzle played alone: its board, its clock and the help that was taken. Another puzzle is
/// another Game. It begins with the clock stopped, and the clock stops for good at the finish.
class Game {
public:
  /// The state must pass `check`.
  explicit Game(GameState state);

  [[nodiscard]] GameState state() const;
  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] std::optional<Level> level() const { return level_; }
  [[nodiscard]] Millis elapsed() const { return stopwatch_.elapsed(); }
  [[nodiscard]] bool running() const { return stopwatch_.running(); }
  [[nodiscard]] bool assisted() const { return assisted_; }
  [[nodiscard]] bool finished() const { return finished_; }
  /// Finished by `fill_in`. Unlike the player's own finish, this one can be undone.
  [[nodiscard]] bool given_up() const { return given_up_; }

  /// Null until the game is told.
  [[nodiscard]] const Analysis* analysis() const { return analysis_ ? &*analysis_ : nullptr; }
  void set_analysis(const Analysis& analysis);
  /// The entered digits that differ from the solution, if there is exactly one.
  [[nodiscard]] CellSet wrong() const;

  /// Whether the input changed what `state` holds. A finished game takes none.
  bool apply(const Input& input, Instant now);
  /// Applies what the computer worked out, and marks the game as assisted.
  void fill_in(const input::Deduce& deduction, Instant now);
  /// Marks the game as assisted, unless it is over.
  void assist() { assisted_ = assisted_ || !finished_; }
  void set_automatic_candidates(bool on) { board_.set_automatic(on); }
  void set_note_cleaning(bool on) { board_.set_cleaning(on); }

  void start_clock(Instant now);
  /// To be called each second while the clock runs: see Stopwatch.
  void tick(Instant now) { stopwatch_.advance(now); }
  void stop_clock(Instant now) { stopwatch_.stop(now); }

private:
  std::string id_;
  Board board_;
  std::optional<Level> level_;
  Stopwatch stopwatch_;
  bool assisted_;
  bool finished_;
  bool given_up_;
  std::optional<Analysis> analysis_;
};

}  // namespace ninefold::client
