#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/core/board/history.hpp"
#include "client/core/time.hpp"
#include "engine/puzzle.hpp"
#include "engine/result.hpp"

namespace ninefold::client {

/// All that there is to keep of a game played alone.
struct GameState {
  /// A game not yet begun, under a new id. Without a level, it is graded when it is opened.
  static GameState fresh(Puzzle puzzle, std::optional<Level> level = {});

  /// Every digit on the board, givens included.
  [[nodiscard]] Grid grid() const;
  /// Whether the player has written anything, even if it was undone since.
  [[nodiscard]] bool begun() const;

  std::string id;
  Puzzle puzzle;
  /// Nothing until it is graded, and for a puzzle without exactly one solution.
  std::optional<Level> level;
  /// One for each cell. A given's cell holds its digit.
  std::vector<Marks> marks;
  History history;
  Millis elapsed{};
  bool automatic_candidates = false;
  /// The player had a hint, saw the solution, or began from digits that came with the puzzle.
  bool assisted = false;
  bool finished = false;
  /// The computer made the finish, which can therefore be undone.
  bool given_up = false;

  friend bool operator==(const GameState&, const GameState&) = default;
};

/// 128 random bits, as 32 lower-case hexadecimal digits.
[[nodiscard]] std::string new_game_id();

/// Checks a state from outside: its marks and history must keep to the puzzle's cells and digits,
/// and leave the givens alone.
Result<> check(const GameState& state);

}  // namespace ninefold::client
