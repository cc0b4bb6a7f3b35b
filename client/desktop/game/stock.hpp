#pragma once

#include <functional>
#include <map>
#include <optional>

#include "client/core/game/game_state.hpp"
#include "client/core/game/puzzle_order.hpp"
#include "client/desktop/work/job.hpp"

namespace ninefold::desktop {

/// Puzzles made ahead of time and off the GUI thread, so that a new game starts at once. It keeps
/// one for each order that it has heard of, and works on one order at a time.
class Stock {
public:
  using Delivery = std::function<void(Result<client::GameState>)>;

  /// Makes a puzzle for this order, unless one is ready or someone is waiting for another.
  void warm(const client::PuzzleOrder& order);
  [[nodiscard]] bool ready(const client::PuzzleOrder& order) const {
    return shelf_.contains(order);
  }

  /// Hands over a new game, before returning if one is ready, and begins on the next. It takes the
  /// place of an earlier `take` that is still waiting.
  void take(const client::PuzzleOrder& order, Delivery deliver);
  /// Drops the `take` that is waiting. Its puzzle is still made, for next time.
  void withdraw() { waiting_ = nullptr; }

private:
  void make(const client::PuzzleOrder& order);
  void shelve(const client::PuzzleOrder& order, Result<Puzzle> made);

  std::map<client::PuzzleOrder, Puzzle> shelf_;
  std::optional<client::PuzzleOrder> making_;
  Delivery waiting_;
  Job job_;
};

}  // namespace ninefold::desktop
