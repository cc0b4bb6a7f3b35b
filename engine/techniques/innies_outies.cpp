// The rule of 45: whole houses have a known total, so the cages in and across them give the sum of
// the few cells that are left in or left over. With three or four blanks, that is a hidden cage.

#include <utility>

#include "engine/techniques/finders.hpp"
#include "engine/techniques/sums.hpp"
#include "engine/techniques/wording.hpp"

namespace ninefold {
namespace {

struct SumForm {
  int blanks;
  Technique technique;
  Tenths surcharge;
};

constexpr std::array sum_forms{
    SumForm{1, Technique::innies_outies, 0}, SumForm{2, Technique::innies_outies, 6},
    SumForm{3, Technique::hidden_cage, 0}, SumForm{4, Technique::hidden_cage, 2}};

std::string tell_rule_of_45(const Step& step, const Layout& layout, const std::string& reckoning) {
  const std::string placed =
      step.other_cells.empty()
          ? ""
          : ", less what is already in " + wording::list(step.other_cells, layout) + ",";
  return wording::fill(
      "The digits of {} add up to {}. {}{} leaves {} for {}, so {}.",
      {wording::list(step.houses), std::to_string(std::ssize(step.houses) * house_total(layout)),
       reckoning, placed, std::to_string(step.sum), wording::list(step.cells, layout),
       wording::outcome(step, layout)});
}

std::string tell_innies(const Step& step, const Layout& layout) {
  return tell_rule_of_45(step, layout, "Taking away the cages that lie wholly inside");
}

std::string tell_outies(const Step& step, const Layout& layout) {
  return tell_rule_of_45(step, layout, "Taking that from the cages that reach inside");
}

void report_sum_group(const Position& position, const SumGroup& group, Tenths rating,
                      Findings& found) {
  const OpenSum open = OpenSum::of(position, group.cells, group.sum);
  Step step{.cells = open.blanks,
            .other_cells = group.cells - open.blanks,
            .sum = open.sum,
            .wording = group.outies ? tell_outies : tell_innies};
  if (open.blanks.size() > 1) {
    step.removals = misfits_of(position, open);
  } else if (const auto last = remainder_of(position, group.cells, group.sum)) {
    step.placements = {*last};
  }
  if (!step.removals.empty() || !step.placements.empty()) {
    step.digits = position.candidates(open.blanks);
    step.houses = position.geometry().houses_in(group.houses);
    found.add(rating, std::move(step));
  }
}

}  // namespace

void find_innies_and_outies(const Position& position, Findings& found) {
  for (const SumForm& form : sum_forms) {
    const Tenths rating = rating_of(form.technique) + form.surcharge;
    if (form.technique != found.technique() || !found.wants(rating)) {
      continue;
    }
    for (const SumGroup& group : position.geometry().sum_groups()) {
      if ((group.cells & position.blanks()).size() == form.blanks) {
        report_sum_group(position, group, rating, found);
      }
    }
  }
}

}  // namespace ninefold
