// Pointing and claiming: a digit's places in one house all see some cell, which so cannot hold it.
// Among plain boxes that cell shares a second house with them; pieces, diagonals and cages let it
// see each of them in a different way.

#include "engine/techniques/finders.hpp"
#include "engine/techniques/wording.hpp"

namespace ninefold {
namespace {

std::string tell_locked_candidates(const Step& step, const Layout& layout) {
  const std::string digit = wording::list(step.digits);
  const std::string reason =
      step.other_houses.empty()
          ? "No cell that sees all of those can hold it"
          : wording::fill("That is also the {} of {}", {digit, step.other_houses.front().name()});
  return wording::fill("The {} of {} must be in {}. {}, so {}.",
                       {digit, wording::list(step.houses), wording::list(step.cells, layout, "or"),
                        reason, wording::outcome(step, layout)});
}

std::vector<House> houses_holding(const Layout& layout, const CellSet& cells) {
  std::vector<House> houses;
  for (const House& house : layout.houses()) {
    if ((cells - house.cells).empty()) {
      houses.push_back(house);
    }
  }
  return houses;
}

}  // namespace

void find_locked_candidates(const Position& position, Findings& found) {
  for (const House& house : position.layout().houses()) {
    if (is_region(house) != (found.technique() == Technique::pointing)) {
      continue;
    }
    for (const Digit digit : position.candidates(house.cells & position.blanks())) {
      const CellSet places = position.places(digit) & house.cells;
      const CellSet targets = position.places_seeing(digit, places);
      if (!targets.empty()) {
        found.add({.removals = position.candidates_among(targets, {digit}),
                   .cells = places,
                   .digits = {digit},
                   .houses = {house},
                   .other_houses = houses_holding(position.layout(), places | targets),
                   .wording = tell_locked_candidates});
      }
    }
  }
}

}  // namespace ninefold
