#include "tests/unit/engine/techniques/sketch.hpp"

#include <sstream>

#include "tests/support/step_audit.hpp"

namespace ninefold::test {
namespace {

void carve_house(Position& position, const std::string& word) {
  const auto first_house = std::string_view("rcb").find(word[2]) * 9;
  const House& house = position.layout().houses()[first_house + word[3] - '1'];
  for (char slot = '1'; const Cell cell : house.cells) {
    if (word.find(slot++, 5) == std::string::npos) {
      position.remove(cell, Digit(word[0] - '0'));
    }
  }
}

void carve_cell(Position& position, const std::string& word) {
  const Cell cell = position.layout().cell_at(word[1] - '1', word[3] - '1');
  if (word[4] == '!') {
    position.place(cell, Digit(word[5] - '0'));
    return;
  }
  for (const Digit digit : position.candidates(cell)) {
    if (word.find(digit.symbol(), 5) == std::string::npos) {
      position.remove(cell, digit);
    }
  }
}

}  // namespace

Position sketch(std::string_view words, const LayoutPlan& plan) {
  Position position({*Layout::make(plan)});
  std::istringstream stream{std::string(words)};
  for (std::string word; stream >> word;) {
    (word[1] == '@' ? carve_house : carve_cell)(position, word);
  }
  return position;
}

Cage cage(int sum, std::initializer_list<int> cells) {
  Cage made{.sum = sum};
  for (const int cell : cells) {
    made.cells.insert(Layout::classic().cell_at(cell / 10 - 1, cell % 10 - 1));
  }
  return made;
}

Position after_easier_than(Technique technique, Position position) {
  Reasoning easier{.techniques = {}, .unique = true};
  for (const Technique other : all_techniques()) {
    if (other < technique) {
      easier.techniques.insert(other);
    }
  }
  while (const auto step = next_step(position, easier)) {
    position.apply(*step);
  }
  return position;
}

std::vector<std::string> sentences_of(Technique technique, const Position& position) {
  std::vector<std::string> sentences;
  for (const Step& step : steps_of(technique, position)) {
    sentences.push_back(step.sentence(position.layout()));
  }
  return sentences;
}

}  // namespace ninefold::test
