#include "client/core/hints/note_reading.hpp"

#include <algorithm>
#include <utility>

#include "client/core/hints/focus.hpp"

namespace ninefold::client {

NoteReading::NoteReading(Layout layout, std::span<const Marks> marks)
    : layout_(std::move(layout)), marks_(marks) {
  std::array<DigitSet, max_size> written{};
  for (const Cell cell : layout_.cells()) {
    const int region = layout_.region_of(cell);
    if (at(cell).digit) {
      written[region].insert(*at(cell).digit);
      continue;
    }
    const DigitSet notes = at(cell).corner | at(cell).centre;
    cornered_[region] |= at(cell).corner;
    written[region] |= notes;
    lists_ = lists_ && !notes.empty();
  }
  int unwritten = 0;
  for (const DigitSet digits : std::span(written).first(layout_.size())) {
    unwritten += layout_.size() - digits.size();
  }
  // One digit may be missing from its region: that is the slip to be found.
  lists_ = lists_ && unwritten <= 1;
}

DigitSet NoteReading::excluded(Cell cell) const {
  const Marks& marks = at(cell);
  const DigitSet notes = marks.corner | marks.centre;
  if (notes.empty()) {
    return marks.ruled_out;
  }
  const bool listed = lists_ || !marks.centre.empty();
  return marks.ruled_out |
         ((listed ? layout_.digits() : cornered_[layout_.region_of(cell)]) - notes);
}

bool NoteReading::mistaken(Cell cell, const Grid& solution) const {
  const Digit truth = *solution[cell];
  if (excluded(cell).contains(truth)) {
    return true;
  }
  // A lone corner note may be the first of a pair that is still being written.
  const DigitSet corner = at(cell).corner;
  if (!corner.several() || (corner | at(cell).centre).contains(truth)) {
    return false;
  }
  // As a list it is false. As Snyder notes it is true if a digit of it is also noted where it goes.
  return std::ranges::none_of(region_around(cell, layout_).cells, [&](Cell other) {
    const Digit digit = *solution[other];
    return corner.contains(digit) &&
           (at(other).digit || (at(other).corner | at(other).centre).contains(digit));
  });
}

}  // namespace ninefold::client
