#include "engine/techniques/singles.hpp"

#include "engine/techniques/finders.hpp"
#include "engine/techniques/narrator.hpp"
#include "engine/techniques/sums.hpp"

namespace ninefold {
namespace {

constexpr Tenths last_cell_rating = 10;
constexpr Tenths line_single_rating = 15;

std::string tell_last_cell(const Step& step, const Narrator& narrator) {
  return narrator.say("The only digit missing from %1 is %2, so %3.", step.houses, step.digits,
                      narrator.outcome(step));
}

std::string tell_hidden_single(const Step& step, const Narrator& narrator) {
  return narrator.say("There is only one place left for %1 in %2, so %3.", step.digits, step.houses,
                      narrator.outcome(step));
}

std::string tell_naked_single(const Step& step, const Narrator& narrator) {
  return narrator.say("Every other digit is ruled out of %1, so %2.", step.cells,
                      narrator.outcome(step));
}

}  // namespace

void list_singles(const Position& position, std::vector<Single>& singles) {
  singles.clear();
  for (const Cell cell : position.blanks()) {
    if (const DigitSet digits = position.candidates(cell); digits.single()) {
      singles.push_back({{cell, digits.front()}, Technique::naked_single});
    }
  }
  for (const House& house : position.layout().houses()) {
    for_each_hidden_single(position, house, [&](Cell cell, Digit digit) {
      singles.push_back({{cell, digit}, Technique::hidden_single, &house});
    });
  }
  for (const Cage& cage : position.layout().cages()) {
    if (const auto last = remainder_of(position, cage.cells, cage.sum)) {
      singles.push_back({*last, Technique::cage_remainder});
    }
  }
}

bool completes_house(const Position& position, const Single& single) {
  return single.house != nullptr &&
         (position.blanks() & single.house->cells) == CellSet{single.candidate.cell};
}

bool place_hidden_singles(Position& position) {
  const CellSet at_first = position.blanks();
  for (CellSet before; position.blanks() != before && !position.blanks().empty();) {
    before = position.blanks();
    for (const House& house : position.layout().houses()) {
      if (!(house.cells & position.blanks()).empty()) {
        for_each_hidden_single(position, house,
                               [&](Cell cell, Digit digit) { position.place(cell, digit); });
      }
    }
  }
  return position.blanks() != at_first;
}

void find_hidden_singles(const Position& position, Findings& found) {
  for (const House& house : position.layout().houses()) {
    for_each_hidden_single(position, house, [&](Cell cell, Digit digit) {
      const bool last = completes_house(position, {{cell, digit}, found.technique(), &house});
      const Tenths by_house = is_region(house) ? rating_of(found.technique()) : line_single_rating;
      if (const Tenths rating = last ? last_cell_rating : by_house; found.wants(rating)) {
        found.add(rating, {.placements = {{cell, digit}},
                           .cells = {cell},
                           .digits = {digit},
                           .houses = {house},
                           .wording = last ? tell_last_cell : tell_hidden_single});
      }
    });
  }
}

void find_naked_singles(const Position& position, Findings& found) {
  for (const Cell cell : position.blanks()) {
    if (position.candidates(cell).single()) {
      found.add({.placements = {{cell, position.candidates(cell).front()}},
                 .cells = {cell},
                 .digits = position.candidates(cell),
                 .wording = tell_naked_single});
    }
  }
}

}  // namespace ninefold
