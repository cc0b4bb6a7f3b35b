#include "server/rules/lockout.hpp"

#include <algorithm>
#include <array>

namespace ninefold::rules {
namespace {

using namespace std::chrono_literals;

constexpr std::array guess_lockouts{5s, 10s, 20s, 40s, 60s};
constexpr auto slip_lockout = 1s;

}  // namespace

void Lockout::punish_guess(Millis now) {
  until_ = now + guess_lockouts[std::min<std::size_t>(guesses_, guess_lockouts.size() - 1)];
  ++guesses_;
}

void Lockout::punish_slip(Millis now) {
  until_ = now + slip_lockout;
  ++slips_;
}

}  // namespace ninefold::rules
