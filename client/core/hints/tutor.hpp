#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "client/core/hints/hint.hpp"
#include "engine/techniques/ladder.hpp"

namespace ninefold::client {

/// Finds the hints for one puzzle, and remembers those that it has shown. It is a value, so that a
/// copy can search on another thread.
class Tutor {
public:
  explicit Tutor(Puzzle puzzle);

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }

  /// The first thing to tell a player who has these marks, one for each cell: a wrong digit, a lost
  /// candidate, or else the easiest step. Nothing if the search was stopped. The first call also
  /// solves the puzzle.
  [[nodiscard]] std::optional<Hint> hint(std::span<const Marks> marks, const Watch& watch = {});

  /// Later hints start from this one's removals, for as long as the digits that it started from are
  /// on the board.
  void remember(const Deduction& shown);

private:
  struct Lesson {
    Grid premise;
    std::vector<Candidate> removals;
  };

  [[nodiscard]] Hint examine(std::span<const Marks> marks, const Watch& watch) const;
  [[nodiscard]] Hint reason(std::span<const Marks> marks, const std::optional<Answer>& outlook,
                            const Watch& watch) const;
  [[nodiscard]] std::vector<Candidate> recall(const Grid& grid) const;

  Puzzle puzzle_;
  /// Null until the first hint.
  std::shared_ptr<const Geometry> geometry_;
  /// Nothing if the search ran out of its budget.
  std::optional<Answer> answer_;
  std::vector<Lesson> lessons_;
};

}  // namespace ninefold::client
