#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "client/core/board/board.hpp"
#include "engine/solver/solver.hpp"
#include "engine/techniques/position.hpp"

namespace ninefold::client {

/// The easiest step that is open.
struct Deduction {
  Step step;
  Position position;
  /// What earlier hints removed around the step, and the player's board does not yet show.
  std::vector<Candidate> unapplied;
};

/// A digit with which the puzzle cannot be finished.
struct WrongDigit {
  Candidate entry;
  int count = 1;  ///< Of all that are known to be wrong.
};

/// A cell whose notes rule out its true digit.
struct LostCandidate {
  Candidate truth;
};

/// A digit from a solution, for where no reasoning leads on.
struct Disclosure {
  Candidate answer;
  bool choice = false;  ///< Another solution has another digit there.
};

/// Why there is nothing to tell.
enum class Impasse : std::uint8_t {
  solved,
  no_solution,
  undecided,  ///< No technique applies, and the search for a solution ran out of its budget.
};

struct Hint {
  std::variant<Impasse, Deduction, WrongDigit, LostCandidate, Disclosure> finding;
  /// How many the givens have. Nothing if the search ran out, so that no digit could be checked.
  std::optional<Solutions> solutions;
};

/// A board's marks, less the notes that automatic candidates hide. Hints start from these.
[[nodiscard]] std::vector<Marks> marks_in_view(const Board& board);

/// What applying a hint does to the board. Nothing for an impasse.
[[nodiscard]] std::optional<Input> remedy_of(const Hint& hint);

/// Whether a hint that was found for the marks `then` is still worth showing. A step stays while
/// the player strikes its candidates out by hand, until the last has gone.
[[nodiscard]] bool still_stands(const Hint& hint, std::span<const Marks> then,
                                std::span<const Marks> now);

}  // namespace ninefold::client
