#include "server/rules/matchmaker.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace ninefold::rules {
namespace {

constexpr double first_window = 100;
constexpr double widening_per_second = 25;

std::optional<Instant> fits_from(const Seeker& a, const Seeker& b) {
  if (a.bot != b.bot || a.level != b.level) {
    return std::nullopt;
  }
  const double excess = std::max(std::abs(a.rating - b.rating) - first_window, 0.0);
  const std::chrono::duration<double> wait(excess / widening_per_second);
  return std::min(a.since, b.since) + std::chrono::ceil<Millis>(wait);
}

}  // namespace

void Matchmaker::add(const Seeker& seeker) {
  remove(seeker.player);
  const auto order = [](const Seeker& s) { return std::tuple(s.bot, s.level, s.rating); };
  seekers_.insert(std::ranges::upper_bound(seekers_, order(seeker), {}, order), seeker);
}

void Matchmaker::remove(PlayerId player) {
  std::erase_if(seekers_, [player](const Seeker& seeker) { return seeker.player == player; });
}

std::vector<Match> Matchmaker::take_matches(Instant now) {
  std::vector<Match> matches;
  std::vector<Seeker> waiting;
  for (const Seeker& seeker : seekers_) {
    const auto from = waiting.empty() ? std::nullopt : fits_from(waiting.back(), seeker);
    if (from && *from <= now) {
      const auto [first, second] = std::ranges::minmax(waiting.back(), seeker, {}, &Seeker::since);
      matches.push_back({seeker.level, first.player, second.player});
      waiting.pop_back();
    } else {
      waiting.push_back(seeker);
    }
  }
  seekers_ = std::move(waiting);
  return matches;
}

std::optional<Instant> Matchmaker::next_deadline() const {
  std::optional<Instant> deadline;
  for (std::size_t i = 1; i < seekers_.size(); ++i) {
    deadline = sooner(deadline, fits_from(seekers_[i - 1], seekers_[i]));
  }
  return deadline;
}

}  // namespace ninefold::rules
