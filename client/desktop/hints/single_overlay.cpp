#include "client/desktop/hints/single_overlay.hpp"

#include <algorithm>
#include <cstdlib>

namespace ninefold::desktop {
namespace {

Overlay bare_overlay(const Step& step, const Layout& layout) {
  return {.cells = step.cells, .candidates = std::vector<DigitSet>(layout.cell_count())};
}

CellSet cells_holding(const Position& position, Digit digit) {
  CellSet cells;
  for (const Cell cell : position.grid().filled()) {
    if (position.grid()[cell] == digit) {
      cells.insert(cell);
    }
  }
  return cells;
}

int steps_between(Cell a, Cell b, const Layout& layout) {
  return std::abs(layout.row_of(a) - layout.row_of(b)) +
         std::abs(layout.column_of(a) - layout.column_of(b));
}

/// An arrow along each line, from a digit to the farthest cell that it shuts there.
void add_rays(Overlay& overlay, Candidate witness, const CellSet& shut, const Layout& layout) {
  for (const House& line : layout.houses()) {
    const CellSet reached = shut & line.cells;
    if (!is_region(line) && line.cells.contains(witness.cell) && !reached.empty()) {
      const Cell end = std::ranges::max(
          reached, {}, [&](Cell cell) { return steps_between(witness.cell, cell, layout); });
      overlay.links.push_back({witness, {end, witness.digit}, false});
    }
  }
}

}  // namespace

Overlay hidden_single_overlay(const Step& step, const Position& position) {
  const Layout& layout = position.layout();
  const Digit digit = step.digits.front();
  Overlay overlay = bare_overlay(step, layout);
  overlay.areas = {step.houses.front().cells};
  overlay.barred = (step.houses.front().cells & position.blanks()) - step.cells;

  const CellSet holders = cells_holding(position, digit);
  for (CellSet open = overlay.barred; !holders.empty();) {
    const Cell witness = std::ranges::max(
        holders, {}, [&](Cell holder) { return (layout.peers(holder) & open).size(); });
    const CellSet shut = layout.peers(witness) & open;
    if (shut.empty()) {
      break;
    }
    overlay.witnesses.insert(witness);
    add_rays(overlay, {witness, digit}, shut, layout);
    open -= shut;
  }
  return overlay;
}

Overlay naked_single_overlay(const Step& step, const Position& position) {
  const Layout& layout = position.layout();
  const Cell cell = step.cells.front();
  Overlay overlay = bare_overlay(step, layout);
  overlay.areas = {layout.peers(cell) | step.cells};
  for (const Digit digit : layout.digits() - step.digits) {
    const CellSet seen = cells_holding(position, digit) & layout.peers(cell);
    if (seen.empty()) {
      overlay.tokens.push_back({{cell, digit}, Role::gone});
    } else {
      overlay.witnesses.insert(std::ranges::min(
          seen, {}, [&](Cell holder) { return steps_between(cell, holder, layout); }));
    }
  }
  return overlay;
}

Overlay cage_remainder_overlay(const Step& step, const Position& position) {
  const CellSet& cage = position.layout().cage_of(step.cells.front())->cells;
  Overlay overlay = bare_overlay(step, position.layout());
  overlay.areas = {cage};
  overlay.witnesses = cage - step.cells;
  return overlay;
}

}  // namespace ninefold::desktop
