#pragma once

#include <algorithm>
#include <optional>

#include "engine/generator/generator.hpp"
#include "server/rules/race.hpp"

namespace ninefold::rules {

using namespace std::chrono_literals;

inline Player person(std::uint64_t number) {
  return {.id = PlayerId{number}, .name = "P" + std::to_string(number)};
}

inline SecretPuzzle sample_secret(PuzzleKind kind = {}) {
  const GeneratedPuzzle made = *generate(Specification::of(kind), "sample");
  return {made.puzzle, made.solution, "sample"};
}

template <class Wanted>
std::optional<Wanted> find_event(const Events& events) {
  for (const Event& event : events) {
    if (const auto* wanted = std::get_if<Wanted>(&event)) {
      return *wanted;
    }
  }
  return std::nullopt;
}

inline std::optional<Refusal> refusal_in(const Events& events) {
  const auto refused = find_event<Refused>(events);
  return refused ? std::optional(refused->why) : std::nullopt;
}

inline std::optional<Verdict> verdict_in(const Events& events) {
  const auto judged = find_event<Judged>(events);
  return judged ? std::optional(judged->verdict) : std::nullopt;
}

/// A race of people 1, 2, …, at the start of its countdown, and the means to play it. Cells and
/// digits here are the original's.
class SampleRace {
public:
  explicit SampleRace(RaceRules rules = {}, int racers = 2) : race(setup(rules, racers)) {}

  /// Lets time pass until the race clock shows `reading`.
  Events at(Millis reading) { return wait(race.clock.stamp_of(reading) - stamp); }
  Events wait(Millis time) {
    stamp += time;
    return act(0, Tick{});
  }
  Events act(std::size_t seat, const RaceAction& action) {
    return apply(race, {stamp, seat, action});
  }

  Events enter(std::size_t seat, Cell cell, std::optional<Digit> digit) {
    const Disguise& disguise = race.seats[seat].disguise;
    return act(seat, Move{++sequence, static_cast<std::uint32_t>(disguise(cell).index()),
                          digit ? static_cast<std::uint32_t>(disguise(*digit).value()) : 0});
  }
  /// Enters right digits until `left` blanks remain.
  Events solve(std::size_t seat, int left = 0) {
    Events events;
    while (race.boards[seat].blanks().size() > left) {
      events = enter(seat, blank(seat), right(blank(seat)));
      if (refusal_in(events)) {
        break;
      }
    }
    return events;
  }
  /// Enters a wrong digit that clashes with nothing.
  Events guess(std::size_t seat) {
    for (const Cell cell : race.boards[seat].blanks()) {
      const DigitSet plausible = race.secret.puzzle.layout.digits() - seen(seat, cell);
      if (plausible.size() > 1) {
        return enter(seat, cell, (plausible - DigitSet{right(cell)}).front());
      }
    }
    return {};
  }

  [[nodiscard]] Cell blank(std::size_t seat) const { return race.boards[seat].blanks().front(); }
  [[nodiscard]] Digit right(Cell cell) const { return *race.secret.solution[cell]; }
  [[nodiscard]] Digit wrong(Cell cell) const { return Digit(right(cell).value() % 9 + 1); }
  [[nodiscard]] DigitSet seen(std::size_t seat, Cell cell) const {
    DigitSet digits;
    for (const Cell peer : race.secret.puzzle.layout.peers(cell) & race.boards[seat].filled()) {
      digits.insert(*race.boards[seat][peer]);
    }
    return digits;
  }

  Race race;
  Millis stamp{};
  std::uint32_t sequence = 0;

private:
  static RaceSetup setup(RaceRules rules, int racers) {
    RaceSetup made{.id = {1}, .rules = rules, .secret = sample_secret(rules.kind)};
    for (std::uint64_t i = 1; std::cmp_less_equal(i, racers); ++i) {
      made.entrants.push_back({.player = person(i), .disguise_seed = i});
    }
    return made;
  }
};

}  // namespace ninefold::rules
