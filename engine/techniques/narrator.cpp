#include "engine/techniques/narrator.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace ninefold {
namespace {

template <class Things>
std::vector<std::string> words_for_each(const Things& things, const Narrator& narrator) {
  std::vector<std::string> items;
  for (const auto& thing : things) {
    items.push_back(narrator.words(thing));
  }
  return items;
}

std::string joined_by(std::string_view separator, std::span<const std::string> items) {
  std::string text;
  for (const std::string& item : items) {
    text.append(text.empty() ? "" : separator).append(item);
  }
  return text;
}

std::string all_but_last(std::span<const std::string> items) {
  return joined_by(", ", items.first(items.size() - 1));
}

}  // namespace

std::string Step::sentence(const Layout& layout, const Phrasebook& phrasebook) const {
  return wording(*this, Narrator(layout, phrasebook));
}

std::string Narrator::words(Cell cell) const {
  return say("r%1c%2", layout_.row_of(cell) + 1, layout_.column_of(cell) + 1);
}

std::string Narrator::words(const House& house) const {
  const int number = house.number + 1;
  switch (house.kind) {
    case House::Kind::row: return say("row %1", number);
    case House::Kind::column: return say("column %1", number);
    case House::Kind::box: return say("box %1", number);
    // No board numbers its pieces, so one is known by its first cell.
    case House::Kind::piece: return say("the piece at %1", house.cells.front());
    case House::Kind::diagonal: break;
  }
  return number == 1 ? say("the falling diagonal") : say("the rising diagonal");
}

std::string Narrator::words(std::span<const House> houses) const {
  const bool alike =
      std::ranges::adjacent_find(houses, std::ranges::not_equal_to{}, &House::kind) == houses.end();
  if (alike && houses.size() > 1) {
    std::vector<std::string> numbers;
    CellSet first_cells;
    for (const House& house : houses) {
      numbers.push_back(words(house.number + 1));
      first_cells.insert(house.cells.front());
    }
    switch (houses.front().kind) {
      case House::Kind::row: return say("rows %1", numbers);
      case House::Kind::column: return say("columns %1", numbers);
      case House::Kind::box: return say("boxes %1", numbers);
      case House::Kind::piece: return say("the pieces at %1", first_cells);
      case House::Kind::diagonal: break;
    }
  }
  return words(words_for_each(houses, *this));
}

std::string Narrator::words(std::span<const std::string> items) const {
  return items.size() > 1 ? say("%1 and %2", all_but_last(items), items.back())
                          : joined_by("", items);
}

std::string Narrator::words(DigitSet digits) const {
  return words(words_for_each(digits, *this));
}

std::string Narrator::words(const CellSet& cells) const {
  return words(words_for_each(cells, *this));
}

std::string Narrator::one_of(std::span<const std::string> items) const {
  return items.size() > 1 ? say("%1 or %2", all_but_last(items), items.back())
                          : joined_by("", items);
}

std::string Narrator::one_of(DigitSet digits) const {
  return one_of(words_for_each(digits, *this));
}

std::string Narrator::one_of(const CellSet& cells) const {
  return one_of(words_for_each(cells, *this));
}

std::string Narrator::outcome(const Step& step) const {
  std::vector<std::string> clauses;
  clauses.reserve(step.placements.size() + step.removals.size());
  for (const auto [cell, digit] : step.placements) {
    clauses.push_back(say("%1 is %2", cell, digit));
  }

  std::array<DigitSet, max_cells> lost{};
  CellSet untold;
  for (const auto [cell, digit] : step.removals) {
    lost[cell.index()].insert(digit);
    untold.insert(cell);
  }
  while (!untold.empty()) {
    const DigitSet digits = lost[untold.front().index()];
    CellSet alike;
    for (const Cell cell : untold) {
      if (lost[cell.index()] == digits) {
        alike.insert(cell);
      }
    }
    clauses.push_back(say_of(alike.size(), "%1 cannot be %2", alike, one_of(digits)));
    untold -= alike;
  }
  return joined_by("; ", clauses);
}

}  // namespace ninefold
