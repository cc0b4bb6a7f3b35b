// Unique rectangles and BUG+1: a puzzle with one solution cannot come down to a pattern whose
// digits could be exchanged.

#include <algorithm>
#include <utility>

#include "engine/techniques/finders.hpp"
#include "engine/techniques/incidence.hpp"
#include "engine/techniques/narrator.hpp"

namespace ninefold {
namespace {

struct Rectangle {
  CellSet corners;
  DigitSet digits;
  CellSet roof;  ///< The corners with other candidates.
};

/// Whether exchanging the two digits would keep every rule: each house and cage that has a corner
/// has as many from one diagonal of the rectangle as from the other.
bool is_exchangeable(const Layout& layout, const CellSet& falling, const CellSet& rising) {
  const auto is_balanced = [&](const auto& group) {
    return (group.cells & falling).size() == (group.cells & rising).size();
  };
  return std::ranges::all_of(layout.houses().subspan(2 * layout.size()), is_balanced) &&
         std::ranges::all_of(layout.cages(), is_balanced);
}

template <class Visit>
void for_each_rectangle(const Position& position, const Visit& visit) {
  const Layout& layout = position.layout();
  const Geometry& geometry = position.geometry();
  const CellSet pairs = position.cells_with(2);
  for (const Cell corner : pairs) {
    const DigitSet digits = position.candidates(corner);
    CellSet hosts = position.blanks() - CellSet{corner};
    for (const Digit digit : digits) {
      hosts &= position.places(digit);
    }
    for (const Cell beside : hosts& geometry.rows()[layout.row_of(corner)].cells) {
      for (const Cell below : hosts& geometry.columns()[layout.column_of(corner)].cells) {
        const Cell across = layout.cell_at(layout.row_of(below), layout.column_of(beside));
        const CellSet corners{corner, beside, below, across};
        if (hosts.contains(across) && (corners & pairs).front() == corner &&
            is_exchangeable(layout, {corner, across}, {beside, below})) {
          visit(Rectangle{corners, digits, corners - pairs});
        }
      }
    }
  }
}

std::string tell_rectangle(const Step& step, const Narrator& narrator, const std::string& escape) {
  return narrator.say(
      "If %1 held only %2, the two digits could change places and the puzzle would have two "
      "solutions. %3, so %4.",
      step.cells, step.digits, escape, narrator.outcome(step));
}

std::string tell_lone_roof(const Step& step, const Narrator& narrator) {
  return tell_rectangle(step, narrator, narrator.say("Only %1 can prevent that", step.other_cells));
}

std::string tell_shared_extra(const Step& step, const Narrator& narrator) {
  return tell_rectangle(
      step, narrator,
      narrator.say("To prevent that, %1 must be %2", narrator.one_of(step.other_cells),
                   step.removals.front().digit));
}

std::string tell_locked_roof(const Step& step, const Narrator& narrator) {
  const DigitSet locked = step.digits - DigitSet{step.removals.front().digit};
  return tell_rectangle(step, narrator,
                        narrator.say("The %1 of %2 must be in %3", locked, step.houses,
                                     narrator.one_of(step.other_cells)));
}

std::string tell_roof_subset(const Step& step, const Narrator& narrator) {
  const std::string escape = narrator.say(
      "To prevent that, %1 takes another digit, and together with %2 uses up their other "
      "candidates in %3",
      narrator.one_of(step.other_cells & step.cells), step.other_cells - step.cells, step.houses);
  return tell_rectangle(step, narrator, escape);
}

Step rectangle_step(const Rectangle& rectangle, std::vector<Candidate> removals,
                    Step::Wording tell) {
  return {.removals = std::move(removals),
          .cells = rectangle.corners,
          .digits = rectangle.digits,
          .other_cells = rectangle.roof,
          .wording = tell};
}

/// Type 4: one of the digits must be in the roof, so the other cannot be.
void report_locked_roof(const Position& position, const Rectangle& rectangle, const House& house,
                        Findings& found) {
  for (const Digit digit : rectangle.digits) {
    if ((position.places(digit) & house.cells) == rectangle.roof) {
      Step step = rectangle_step(
          rectangle, position.candidates_among(rectangle.roof, rectangle.digits - DigitSet{digit}),
          tell_locked_roof);
      step.houses = {house};
      found.add(std::move(step));
    }
  }
}

/// Type 3: the roof's other candidates act as one cell of a naked subset.
void report_roof_subsets(const Position& position, const Rectangle& rectangle, const House& house,
                         Findings& found) {
  constexpr int most_partners = 3;
  const DigitSet extras = position.candidates(rectangle.roof) - rectangle.digits;
  const Incidence incidence = digits_by_cell(position, house);
  for (int count = 1; count <= most_partners; ++count) {
    incidence.for_each_set(count, count + 1, [&](unsigned slots, unsigned bits) {
      const CellSet partners = position.geometry().cells_at(house, slots);
      const DigitSet digits = DigitSet::from_bits(bits) | extras;
      if (digits.size() == count + 1 && (partners & rectangle.roof).empty()) {
        const CellSet others = house.cells - partners - rectangle.roof;
        Step step =
            rectangle_step(rectangle, position.candidates_among(others, digits), tell_roof_subset);
        step.other_cells |= partners;
        step.houses = {house};
        found.add(rating_of(found.technique()) + count - 1, std::move(step));
      }
    });
  }
}

void report_rectangle(const Position& position, const Rectangle& rectangle, Findings& found) {
  const CellSet& roof = rectangle.roof;
  if (roof.size() == 1) {
    found.add(rectangle_step(rectangle, position.candidates_among(roof, rectangle.digits),
                             tell_lone_roof));
    return;
  }
  if (const DigitSet extras = position.candidates(roof) - rectangle.digits; extras.size() == 1) {
    found.add(rectangle_step(rectangle, position.candidates_seeing(extras.front(), roof),
                             tell_shared_extra));
  }
  if (roof.size() != 2) {
    return;
  }
  for (const House& house : position.layout().houses()) {
    if ((roof - house.cells).empty()) {
      report_locked_roof(position, rectangle, house, found);
      report_roof_subsets(position, rectangle, house, found);
    }
  }
}

/// Whether, without `extra`, every digit has two places in each house that still needs it.
bool is_grave_without(const Position& position, Candidate extra) {
  for (const House& house : position.layout().houses()) {
    for (const Digit digit : position.candidates(house.cells)) {
      CellSet places = position.places(digit) & house.cells;
      if (digit == extra.digit) {
        places.erase(extra.cell);
      }
      if (places.size() != 2) {
        return false;
      }
    }
  }
  return true;
}

std::string tell_bug(const Step& step, const Narrator& narrator) {
  const auto [cell, digit] = step.placements.front();
  return narrator.say(
      "Without the %1 in %2, every blank would have two candidates and every digit two places in "
      "each house. Such a grid never has exactly one solution, so %3.",
      digit, cell, narrator.outcome(step));
}

}  // namespace

void find_unique_rectangles(const Position& position, Findings& found) {
  for_each_rectangle(
      position, [&](const Rectangle& rectangle) { report_rectangle(position, rectangle, found); });
}

void find_bug_plus_one(const Position& position, Findings& found) {
  // Giving each cell its other candidate keeps every house whole, but not the sum of a cage.
  const CellSet odd = position.blanks() - position.cells_with(2);
  if (!position.layout().cages().empty() || odd.size() != 1 ||
      position.candidates(odd.front()).size() != 3) {
    return;
  }
  for (const Digit digit : position.candidates(odd.front())) {
    if (const Candidate extra{odd.front(), digit}; is_grave_without(position, extra)) {
      found.add({.placements = {extra}, .cells = odd, .digits = {digit}, .wording = tell_bug});
    }
  }
}

}  // namespace ninefold
