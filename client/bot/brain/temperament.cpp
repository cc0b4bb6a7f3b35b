#include "client/bot/brain/temperament.hpp"

#include <cmath>

namespace ninefold::bot {
namespace {

struct Skill {
  double slowness;
  int mistakes_per_thousand;
};

// Fitted so that a medium 9×9 puzzle takes about 14, 8, 5 and 3 minutes, mistakes included.
Skill skill_of(wire::BotStrength strength) {
  switch (strength) {
    case wire::BOT_STRENGTH_GENTLE: return {1.75, 40};
    case wire::BOT_STRENGTH_SHARP: return {0.63, 15};
    case wire::BOT_STRENGTH_FIERCE: return {0.38, 6};
    default: return {1.0, 25};
  }
}

constexpr Seconds entry_time{2.5};
// For each blank that the eye passes over, when one step of the plainest kind is open.
constexpr Seconds glance{0.46};
constexpr double plainest_rating = 12;
// At a quicker pace, one long lockout would outweigh the whole race.
constexpr Seconds slowest_without_misjudging{2};

}  // namespace

Temperament::Temperament(const Style& style, std::string_view race_id)
    : style_(style), random_(race_id, style.seed) {}

Seconds Temperament::finding(const Search& search) {
  if (style_.pace) {
    return Seconds::zero();
  }
  const double hardness = search.rating / plainest_rating;
  // More openings are found sooner, though not in proportion: the eye lingers in the wrong places.
  const double openness = std::pow(search.open_steps, 0.7);
  return glance * search.blanks * hardness / openness * skill_of(style_.strength).slowness * luck();
}

Seconds Temperament::entering() {
  return style_.pace.value_or(entry_time * skill_of(style_.strength).slowness) * luck();
}

bool Temperament::errs() {
  return !style_.by_rote && style_.pace != Seconds::zero() &&
         random_.below(1000) < skill_of(style_.strength).mistakes_per_thousand;
}

bool Temperament::misjudges() {
  return (!style_.pace || *style_.pace >= slowest_without_misjudging) && random_.below(2) == 0;
}

int Temperament::moves_to_notice() {
  return 2 + random_.below(7);
}

// A factor with a mean of 1: mostly a little under, and now and then far over.
double Temperament::luck() {
  constexpr int steps = 1000;
  const double uniform = (random_.below(steps) + 0.5) / steps;
  return 0.3 - 0.7 * std::log(uniform);
}

}  // namespace ninefold::bot
