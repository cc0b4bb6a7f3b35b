#include "client/core/hints/tutor.hpp"

#include <algorithm>
#include <utility>

#include "client/core/hints/note_reading.hpp"

namespace ninefold::client {
namespace {

Grid digits_of(std::span<const Marks> marks, const Layout& layout) {
  Grid grid(layout.size());
  for (const Cell cell : layout.cells()) {
    grid.set(cell, marks[cell.index()].digit);
  }
  return grid;
}

/// The cells in which `grid` has a digit that `other` has not.
CellSet disagreeing(const Grid& grid, const Grid& other) {
  CellSet cells;
  for (const Cell cell : grid.filled()) {
    if (grid[cell] != other[cell]) {
      cells.insert(cell);
    }
  }
  return cells;
}

std::optional<Answer> answer_to(const Puzzle& puzzle, const Watch& watch) {
  const Result<Answer> answer = solve(puzzle, {.stop = watch.stop});
  return answer ? std::optional(*answer) : std::nullopt;
}

/// With several solutions no digit is wrong by itself. This is the first, in reading order, that
/// leaves none together with those before it.
std::optional<Candidate> last_straw(Puzzle puzzle, Grid solution, const Grid& grid,
                                    const Watch& watch) {
  for (const Cell cell : grid.filled() - puzzle.givens.filled()) {
    puzzle.givens.set(cell, grid[cell]);
    if (solution[cell] == grid[cell]) {
      continue;
    }
    const std::optional<Answer> answer = answer_to(puzzle, watch);
    if (answer && answer->solutions == Solutions::none) {
      return Candidate{cell, *grid[cell]};
    }
    solution = answer ? answer->solution : Grid(grid.size());
  }
  return std::nullopt;
}

/// Picks the cell with the fewest candidates, and among several solutions one where they differ.
Disclosure disclose(const Position& position, const Answer& outlook, const Watch& watch) {
  std::vector<Cell> blanks(position.blanks().begin(), CellSet::end());
  std::ranges::stable_sort(blanks, {}, [&](Cell cell) { return position.candidates(cell).size(); });
  const auto answer_in = [&](Cell cell) { return Candidate{cell, *outlook.solution[cell]}; };
  if (outlook.solutions == Solutions::multiple) {
    for (const Cell cell : blanks) {
      for (const Digit other : position.candidates(cell) - DigitSet{answer_in(cell).digit}) {
        Puzzle tried{position.layout(), position.grid()};
        tried.givens.set(cell, other);
        if (const auto answer = answer_to(tried, watch);
            answer && answer->solutions != Solutions::none) {
          return {.answer = answer_in(cell), .choice = true};
        }
      }
    }
  }
  return {.answer = answer_in(blanks.front())};
}

/// Whether a step could rest on the absence of a candidate.
bool bears_on(const Step& step, Candidate absent) {
  const auto holds = [&](const House& house) { return house.cells.contains(absent.cell); };
  if (step.technique == Technique::hidden_single) {
    return step.digits.contains(absent.digit) && holds(step.houses.front());
  }
  return (step.cells | step.other_cells).contains(absent.cell) ||
         (step.digits.contains(absent.digit) && std::ranges::any_of(step.houses, holds));
}

}  // namespace

Tutor::Tutor(Puzzle puzzle) : puzzle_(std::move(puzzle)) {}

std::optional<Hint> Tutor::hint(std::span<const Marks> marks, const Watch& watch) {
  if (!geometry_) {
    answer_ = answer_to(puzzle_, watch);
    if (watch.stop.stop_requested()) {
      return std::nullopt;
    }
    geometry_ = std::make_shared<const Geometry>(puzzle_.layout);
  }
  Hint found = examine(marks, watch);
  found.solutions = answer_ ? std::optional(answer_->solutions) : std::nullopt;
  return watch.stop.stop_requested() ? std::nullopt : std::optional(std::move(found));
}

void Tutor::remember(const Deduction& shown) {
  if (!shown.step.removals.empty()) {
    lessons_.push_back({shown.position.grid(), shown.step.removals});
  }
}

Hint Tutor::examine(std::span<const Marks> marks, const Watch& watch) const {
  const Layout& layout = puzzle_.layout;
  const Grid grid = digits_of(marks, layout);
  if (!answer_) {
    return reason(marks, std::nullopt, watch);
  }
  if (answer_->solutions == Solutions::none) {
    return {Impasse::no_solution};
  }
  if (answer_->solutions == Solutions::multiple) {
    const std::optional<Answer> outlook = answer_to({layout, grid}, watch);
    if (!outlook || outlook->solutions != Solutions::none) {
      return reason(marks, outlook, watch);
    }
    const std::optional<Candidate> straw = last_straw(puzzle_, answer_->solution, grid, watch);
    return straw ? Hint{WrongDigit{*straw}} : Hint{Impasse::undecided};
  }

  if (const CellSet wrong = disagreeing(grid, answer_->solution); !wrong.empty()) {
    return {WrongDigit{.entry = {wrong.front(), *grid[wrong.front()]}, .count = wrong.size()}};
  }
  const NoteReading notes(layout, marks);
  for (const Cell cell : grid.blanks()) {
    if (notes.mistaken(cell, answer_->solution)) {
      return {LostCandidate{{cell, *answer_->solution[cell]}}};
    }
  }
  return reason(marks, answer_, watch);
}

// `outlook` is what is known of the solutions that the player's digits leave.
Hint Tutor::reason(std::span<const Marks> marks, const std::optional<Answer>& outlook,
                   const Watch& watch) const {
  Position position(geometry_, digits_of(marks, puzzle_.layout));
  if (position.solved()) {
    return {Impasse::solved};
  }
  // Among several solutions, notes that rule out the one in view are no mistake, and no help.
  const auto strike = [&](Candidate candidate) {
    const bool open = position.candidates(candidate.cell).contains(candidate.digit) &&
                      (!outlook || outlook->solution[candidate.cell] != candidate.digit);
    if (open) {
      position.remove(candidate.cell, candidate.digit);
    }
    return open;
  };
  const NoteReading notes(puzzle_.layout, marks);
  for (const Cell cell : position.blanks()) {
    for (const Digit digit : notes.excluded(cell)) {
      strike({cell, digit});
    }
  }
  std::vector<Candidate> unapplied;
  for (const Candidate removal : recall(position.grid())) {
    if (strike(removal)) {
      unapplied.push_back(removal);
    }
  }

  const bool unique = outlook && outlook->solutions == Solutions::one;
  if (std::optional<Step> step = next_step(position, {.unique = unique}, watch)) {
    std::erase_if(unapplied, [&](Candidate absent) { return !bears_on(*step, absent); });
    return {Deduction{std::move(*step), std::move(position), std::move(unapplied)}};
  }
  return outlook ? Hint{disclose(position, *outlook, watch)} : Hint{Impasse::undecided};
}

std::vector<Candidate> Tutor::recall(const Grid& grid) const {
  std::vector<Candidate> removals;
  for (const Lesson& lesson : lessons_) {
    if (disagreeing(lesson.premise, grid).empty()) {
      removals.insert(removals.end(), lesson.removals.begin(), lesson.removals.end());
    }
  }
  return removals;
}

}  // namespace ninefold::client
