#include "client/core/hints/focus.hpp"

namespace ninefold::client {

Focus focus_of(const Step& step, const Layout& layout) {
  using enum Technique;
  if (step.cells.empty()) {
    return {};
  }
  const Cell first = step.cells.front();
  switch (step.technique) {
    case naked_single: return {.houses = {region_around(first, layout)}};
    case cage_remainder:
    case cage_combination:
    case cage_permutation: return {.cage = *layout.cage_of(first)};
    case cage_pointing: return {.cage = *layout.cage_of(first), .digits = step.digits};
    case innies_outies:
    case hidden_cage: return {.houses = step.houses};
    case xy_wing:
    case xyz_wing: return {.start = step.other_cells, .digits = step.digits};
    case w_wing:
    case unique_rectangle:
    case simple_colouring: return {.start = {first}, .digits = step.digits};
    case bug_plus_one: return {.start = step.cells};
    case als_xz: return {.start = step.cells, .digits = {step.links.front().from.digit}};
    case x_chain:
    case xy_chain:
    case alternating_inference_chain:
      return {.start = {step.links.front().from.cell}, .digits = {step.links.front().from.digit}};
    case forcing_chain:
      return {.start = {step.removals.front().cell}, .digits = {step.removals.front().digit}};
    default: return {.houses = step.houses, .digits = step.digits};
  }
}

const House& region_around(Cell cell, const Layout& layout) {
  return layout.houses()[2 * layout.size() + layout.region_of(cell)];
}

}  // namespace ninefold::client
