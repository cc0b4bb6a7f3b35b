#include "client/core/game/game_state.hpp"

#include <algorithm>
#include <random>
#include <string_view>
#include <utility>

namespace ninefold::client {
namespace {

bool marks_suit(const Puzzle& puzzle, Cell cell, const Marks& marks) {
  if (!puzzle.layout.cells().contains(cell)) {
    return false;
  }
  const DigitSet entered = marks.digit ? DigitSet{*marks.digit} : DigitSet();
  const DigitSet written = entered | marks.corner | marks.centre | marks.ruled_out;
  return (written - puzzle.layout.digits()).empty() && marks.colour >= 0 &&
         marks.colour <= colour_count &&
         (!puzzle.givens[cell] || puzzle.givens[cell] == marks.digit);
}

bool actions_suit(const Puzzle& puzzle, const std::vector<Action>& actions) {
  return std::ranges::all_of(actions, [&](const Action& action) {
    return std::ranges::all_of(action, [&](const Change& change) {
      return marks_suit(puzzle, change.cell, change.before) &&
             marks_suit(puzzle, change.cell, change.after);
    });
  });
}

}  // namespace

GameState GameState::fresh(Puzzle puzzle, std::optional<Level> level) {
  GameState state{.id = new_game_id(), .puzzle = std::move(puzzle), .level = level};
  for (const Cell cell : state.puzzle.layout.cells()) {
    state.marks.push_back({.digit = state.puzzle.givens[cell]});
  }
  return state;
}

Grid GameState::grid() const {
  Grid digits(puzzle.layout.size());
  for (const Cell cell : puzzle.layout.cells()) {
    digits.set(cell, marks[cell.index()].digit);
  }
  return digits;
}

bool GameState::begun() const {
  return history.can_undo() || history.can_redo() ||
         std::ranges::any_of(puzzle.layout.cells(), [this](Cell cell) {
           return marks[cell.index()] != Marks{.digit = puzzle.givens[cell]};
         });
}

std::string new_game_id() {
  constexpr std::string_view symbols = "0123456789abcdef";
  std::random_device source;
  std::string id(32, '0');
  std::ranges::generate(id, [&] { return symbols[source() % symbols.size()]; });
  return id;
}

Result<> check(const GameState& state) {
  const Puzzle& puzzle = state.puzzle;
  const auto suits = [&](Cell cell) { return marks_suit(puzzle, cell, state.marks[cell.index()]); };
  if (std::ssize(state.marks) != puzzle.layout.cell_count() ||
      !std::ranges::all_of(puzzle.layout.cells(), suits)) {
    return Error{Error::Code::invalid, "the digits and notes do not fit the puzzle"};
  }
  if (!actions_suit(puzzle, state.history.done()) ||
      !actions_suit(puzzle, state.history.undone())) {
    return Error{Error::Code::invalid, "the undo history does not fit the puzzle"};
  }
  if (state.elapsed < Millis::zero()) {
    return Error{Error::Code::invalid, "the time played is negative"};
  }
  return {};
}

}  // namespace ninefold::client
