// The rule of 45: whole houses have a known total, so the cages in and across them give the sum of
// the few cells that are left in or left over. With three or four blanks, that is a hidden cage.

#include <utility>

#include "engine/techniques/finders.hpp"
#include "engine/techniques/narrator.hpp"
#include "engine/techniques/sums.hpp"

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

std::string tell_rule_of_45(const Step& step, const Narrator& narrator,
                            const std::string& reckoning) {
  const int total = static_cast<int>(step.houses.size()) * house_total(narrator.layout());
  return narrator.say("The digits of %1 add up to %2. %3, so %4.", step.houses, total, reckoning,
                      narrator.outcome(step));
}

std::string tell_innies(const Step& step, const Narrator& narrator) {
  const std::string reckoning =
      step.other_cells.empty()
          ? narrator.say("Taking away the cages that lie wholly inside leaves %1 for %2", step.sum,
                         step.cells)
          : narrator.say(
                "Taking away the cages that lie wholly inside, less what is already in %1, leaves "
                "%2 for %3",
                step.other_cells, step.sum, step.cells);
  return tell_rule_of_45(step, narrator, reckoning);
}

std::string tell_outies(const Step& step, const Narrator& narrator) {
  const std::string reckoning =
      step.other_cells.empty()
          ? narrator.say("Taking that from the cages that reach inside leaves %1 for %2", step.sum,
                         step.cells)
          : narrator.say(
                "Taking that from the cages that reach inside, less what is already in %1, leaves "
                "%2 for %3",
                step.other_cells, step.sum, step.cells);
  return tell_rule_of_45(step, narrator, reckoning);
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
