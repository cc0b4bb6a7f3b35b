#include "client/core/hints/hint.hpp"

#include <algorithm>

#include "engine/overloaded.hpp"

namespace ninefold::client {
namespace {

bool same_writing(const Marks& a, const Marks& b) {
  return a.corner == b.corner && a.centre == b.centre && a.ruled_out == b.ruled_out;
}

}  // namespace

std::vector<Marks> marks_in_view(const Board& board) {
  std::vector<Marks> marks = board.marks();
  if (board.automatic()) {
    for (Marks& cell : marks) {
      cell.corner = cell.centre = {};
    }
    // What a cage's sum has already taken out of sight is not worth a hint.
    for (const Cage& cage : board.layout().cages()) {
      for (const Cell cell : cage.cells - board.grid().filled()) {
        marks[cell.index()].ruled_out = board.layout().digits() - board.candidates(cell);
      }
    }
  }
  return marks;
}

std::optional<Input> remedy_of(const Hint& hint) {
  using Remedy = std::optional<Input>;
  return std::visit(
      Overloaded{[](Impasse /*unused*/) { return Remedy(); },
                 [](const Deduction& found) { return Remedy(input::Deduce::of(found.step)); },
                 [](const WrongDigit& wrong) {
                   return Remedy(input::Deduce{.entries = {{wrong.entry.cell, std::nullopt}}});
                 },
                 [](const LostCandidate& lost) {
                   return Remedy(input::Deduce{.restorations = {lost.truth}});
                 },
                 [](const Disclosure& told) {
                   return Remedy(input::Deduce{.entries = {{told.answer.cell, told.answer.digit}}});
                 }},
      hint.finding);
}

bool still_stands(const Hint& hint, std::span<const Marks> then, std::span<const Marks> now) {
  if (!std::ranges::equal(then, now, {}, &Marks::digit, &Marks::digit)) {
    return false;
  }
  const auto* deduction = std::get_if<Deduction>(&hint.finding);
  if (deduction == nullptr) {
    return std::ranges::equal(then, now, same_writing);
  }
  const auto struck_out = [&](Candidate removal) {
    const Marks& before = then[removal.cell.index()];
    const Marks& after = now[removal.cell.index()];
    const DigitSet unnoted = (before.corner | before.centre) - (after.corner | after.centre);
    return (after.ruled_out | unnoted).contains(removal.digit);
  };
  return !deduction->step.placements.empty() ||
         !std::ranges::all_of(deduction->step.removals, struck_out);
}

}  // namespace ninefold::client
