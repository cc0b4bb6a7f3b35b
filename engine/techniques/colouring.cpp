// Simple colouring: a digit's conjugate pairs join into a web of two colours, and the digit is in
// every cell of one colour and in none of the other.

#include <array>

#include "engine/techniques/conjugates.hpp"
#include "engine/techniques/finders.hpp"
#include "engine/techniques/wording.hpp"

namespace ninefold {
namespace {

struct Web {
  std::array<CellSet, 2> colours;
  std::vector<Link> links;

  [[nodiscard]] CellSet cells() const { return colours[0] | colours[1]; }
};

Web web_from(Cell start, Digit digit, std::span<const Conjugates> pairs) {
  Web web{.colours = {CellSet{start}, CellSet{}}};
  for (CellSet before; before != web.cells();) {
    before = web.cells();
    for (const Conjugates& pair : pairs) {
      if (before.contains(pair.near) && !web.cells().contains(pair.far)) {
        web.colours[web.colours[0].contains(pair.near) ? 1 : 0].insert(pair.far);
        web.links.push_back({{pair.near, digit}, {pair.far, digit}, true});
      }
    }
  }
  return web;
}

CellSet seen_from_any(const Layout& layout, const CellSet& cells) {
  CellSet seen;
  for (const Cell cell : cells) {
    seen |= layout.peers(cell);
  }
  return seen;
}

std::string tell_colours(const Step& step, const Layout& layout) {
  return wording::fill(
      "Follow the houses that have just two places for {}: it is either in all of {}, or in all "
      "of {}",
      {wording::list(step.digits), wording::list(step.cells, layout),
       wording::list(step.other_cells, layout)});
}

std::string tell_colour_clash(const Step& step, const Layout& layout) {
  const Cell one = (seen_from_any(layout, step.cells) & step.cells).front();
  const Cell other = (layout.peers(one) & step.cells).front();
  return wording::fill("{}. But {} and {} see each other, so {}.",
                       {tell_colours(step, layout), layout.name_of(one), layout.name_of(other),
                        wording::outcome(step, layout)});
}

std::string tell_colour_trap(const Step& step, const Layout& layout) {
  return wording::fill("{}. A cell that sees both groups loses either way, so {}.",
                       {tell_colours(step, layout), wording::outcome(step, layout)});
}

void report_web(const Position& position, Digit digit, const Web& web, Findings& found) {
  const auto report = [&](const CellSet& targets, int colour, Step::Wording tell) {
    if (!targets.empty()) {
      found.add({.removals = position.candidates_among(targets, {digit}),
                 .cells = web.colours[colour],
                 .digits = {digit},
                 .other_cells = web.colours[1 - colour],
                 .links = web.links,
                 .wording = tell});
    }
  };
  CellSet trapped = position.places(digit) - web.cells();
  for (const int colour : {0, 1}) {
    const CellSet seen = seen_from_any(position.layout(), web.colours[colour]);
    if (!(seen & web.colours[colour]).empty()) {
      report(web.colours[colour], colour, tell_colour_clash);
    }
    trapped &= seen;
  }
  report(trapped, 0, tell_colour_trap);
}

}  // namespace

void find_colourings(const Position& position, Findings& found) {
  for (const Digit digit : position.layout().digits()) {
    const std::vector<Conjugates> pairs = conjugates_of(position, digit);
    CellSet coloured;
    for (const Conjugates& pair : pairs) {
      if (!coloured.contains(pair.near)) {
        const Web web = web_from(pair.near, digit, pairs);
        coloured |= web.cells();
        report_web(position, digit, web, found);
      }
    }
  }
}

}  // namespace ninefold
