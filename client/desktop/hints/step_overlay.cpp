#include "client/desktop/hints/step_overlay.hpp"

#include <algorithm>
#include <utility>

#include "client/core/hints/focus.hpp"
#include "client/desktop/hints/single_overlay.hpp"

namespace ninefold::desktop {
namespace {

std::vector<CellSet> each_of(const std::vector<House>& houses) {
  std::vector<CellSet> areas(houses.size());
  std::ranges::transform(houses, areas.begin(), &House::cells);
  return areas;
}

/// One area, for houses that are reckoned together.
std::vector<CellSet> all_of(const std::vector<House>& houses) {
  CellSet cells;
  for (const House& house : houses) {
    cells |= house.cells;
  }
  return {cells};
}

std::vector<DigitSet> all_candidates(const Position& position) {
  std::vector<DigitSet> candidates;
  for (const Cell cell : position.layout().cells()) {
    candidates.push_back(position.candidates(cell));
  }
  return candidates;
}

bool is_single(Technique technique) {
  return technique <= Technique::naked_single;
}

Overlay clue_overlay(const Step& step, const Position& position, client::Reveal reveal) {
  const client::Focus focus = client::focus_of(step, position.layout());
  Overlay overlay{.areas = each_of(focus.houses), .cells = focus.start};
  if (focus.cage || !focus.start.empty()) {
    overlay.areas = {focus.cage ? focus.cage->cells : focus.start};
  }
  if (reveal == client::Reveal::where) {
    return overlay;
  }
  if (!is_single(step.technique)) {
    overlay.candidates = all_candidates(position);
    overlay.digits = focus.digits;
  } else if (step.technique == Technique::hidden_single) {
    overlay.witnesses = hidden_single_overlay(step, position).witnesses;
  } else {
    overlay.cells = step.cells;
  }
  return overlay;
}

/// Draws a whole argument: what all steps have, and then what is particular to each family.
class Argument {
public:
  Argument(const Step& step, const Position& position)
      : step_(step),
        position_(position),
        overlay_{.areas = each_of(step.houses),
                 .other_areas = each_of(step.other_houses),
                 .cells = step.cells,
                 .other_cells = step.other_cells,
                 .candidates = all_candidates(position),
                 .digits = step.digits.size() == 1 ? step.digits : DigitSet(),
                 .links = step.links} {}

  Overlay draw() && {
    using enum Technique;
    switch (step_.technique) {
      case hidden_single: return hidden_single_overlay(step_, position_);
      case naked_single: return naked_single_overlay(step_, position_);
      case cage_remainder: return cage_remainder_overlay(step_, position_);
      case cage_combination:
      case cage_permutation:
      case cage_pointing: draw_cage(); break;
      case innies_outies:
      case hidden_cage: draw_total(); break;
      case law_of_leftovers: draw_leftovers(); break;
      case xy_wing:
      case xyz_wing: draw_wing(); break;
      case unique_rectangle: draw_rectangle(); break;
      case als_xz: draw_sets(); break;
      case x_chain:
      case xy_chain:
      case alternating_inference_chain: draw_chain(); break;
      case forcing_chain: draw_supposition(); break;
      default: ring_pattern(step_.digits); break;
    }
    return std::move(overlay_);
  }

private:
  void ring(const CellSet& cells, DigitSet digits, Role role) {
    for (const Candidate candidate : position_.candidates_among(cells, digits)) {
      overlay_.tokens.push_back({candidate, role});
    }
  }

  void ring_pattern(DigitSet digits) {
    ring(step_.cells - step_.other_cells, digits, Role::pattern);
    ring(step_.other_cells, digits, Role::second);
    for (const Link& link : step_.links) {
      for (const Candidate end : {link.from, link.to}) {
        overlay_.tokens.push_back(
            {end, step_.other_cells.contains(end.cell) ? Role::second : Role::pattern});
      }
    }
  }

  void draw_cage() {
    const CellSet& cage = position_.layout().cage_of(step_.cells.front())->cells;
    overlay_.areas = {cage};
    overlay_.witnesses = cage - position_.blanks();
    overlay_.other_cells = {};
    ring(step_.other_cells, step_.digits, Role::pattern);
  }

  /// The cages that cross the houses' border are those that the sum is about.
  void draw_total() {
    overlay_.areas = all_of(step_.houses);
    overlay_.witnesses = std::exchange(overlay_.other_cells, {});
    overlay_.digits = {};
    for (const Cage& cage : position_.layout().cages()) {
      if (!(cage.cells & (step_.cells | step_.other_cells)).empty()) {
        overlay_.other_areas.push_back(cage.cells);
      }
    }
  }

  void draw_leftovers() {
    overlay_.areas = all_of(step_.houses);
    overlay_.other_areas = all_of(step_.other_houses);
    ring_pattern(step_.digits);
    for (const Cell cell : step_.cells - position_.blanks()) {
      if (step_.digits.contains(*position_.grid()[cell])) {
        overlay_.witnesses.insert(cell);
      }
    }
  }

  /// Its sentence reads outward from the pivot, and so do its arrows.
  void draw_wing() {
    ring_pattern(step_.digits);
    for (Link& link : std::span(overlay_.links).first(2)) {
      std::swap(link.from, link.to);
    }
  }

  void draw_rectangle() {
    ring(step_.other_cells, position_.layout().digits(), Role::second);
    ring(step_.cells, step_.digits, Role::pattern);
  }

  /// Of all the digits in the two sets, one ties them and one is removed.
  void draw_sets() {
    overlay_.digits = {step_.removals.front().digit};
    ring_pattern(overlay_.digits | DigitSet{step_.links.front().from.digit});
  }

  void draw_chain() {
    for (const Link& link : step_.links) {
      if (link.strong) {
        overlay_.tokens.push_back({link.from, Role::second});
        overlay_.tokens.push_back({link.to, Role::pattern});
      }
    }
  }

  void draw_supposition() {
    overlay_.faults = step_.houses.empty() ? step_.other_cells : step_.houses.front().cells;
    overlay_.areas = {};
    overlay_.other_cells = {};
    for (const Link& link : step_.links) {
      if (!link.strong) {
        overlay_.tokens.push_back({link.to, Role::second});
      }
    }
    for (const Consequence& consequence : step_.consequences) {
      overlay_.tokens.push_back({consequence.forced, Role::pattern});
    }
    // Within a cell the shapes say enough, and a long proof has too many arrows as it is.
    std::erase_if(overlay_.links, [](const Link& link) { return link.from.cell == link.to.cell; });
  }

  const Step& step_;
  const Position& position_;
  Overlay overlay_;
};

}  // namespace

Overlay overlay_of(const Step& step, const Position& position, client::Reveal reveal) {
  Overlay overlay;
  if (reveal != client::Reveal::reasoning) {
    overlay = clue_overlay(step, position, reveal);
  } else {
    overlay = step.cells.empty() ? Overlay() : Argument(step, position).draw();
    for (const Candidate removal : step.removals) {
      overlay.tokens.push_back({removal, Role::removed});
    }
    for (const Candidate placement : step.placements) {
      overlay.tokens.push_back({placement, Role::placed});
    }
  }
  overlay.numbered = true;
  return overlay;
}

}  // namespace ninefold::desktop
