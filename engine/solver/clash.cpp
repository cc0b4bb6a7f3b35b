#include "engine/solver/solver.hpp"

namespace ninefold {
namespace {

struct GivenDigits {
  DigitSet seen;
  std::optional<Digit> repeated;
};

GivenDigits given_digits(const Grid& givens, const CellSet& cells) {
  GivenDigits digits;
  for (const Cell cell : cells) {
    if (const auto digit = givens[cell]) {
      if (digits.seen.contains(*digit)) {
        return {.seen = digits.seen, .repeated = digit};
      }
      digits.seen.insert(*digit);
    }
  }
  return digits;
}

std::string twice_in(Digit digit, const std::string& place) {
  return std::string("two ") + digit.symbol() + "s in " + place;
}

std::optional<std::string> cage_clash(const Puzzle& puzzle, const Cage& cage) {
  const auto [seen, repeated] = given_digits(puzzle.givens, cage.cells);
  const auto place = [&] { return "the cage at " + puzzle.layout.name_of(cage.cells.front()); };
  if (repeated) {
    return twice_in(*repeated, place());
  }
  const bool full = seen.size() == cage.cells.size();
  if (full ? seen.sum() != cage.sum : seen.sum() >= cage.sum) {
    return "the givens in " + place() + " add up to " + std::to_string(seen.sum()) +
           (full ? ", not " : ", which leaves nothing of its ") + std::to_string(cage.sum);
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> first_clash(const Puzzle& puzzle) {
  const CellSet filled = puzzle.givens.filled();
  for (const House& house : puzzle.layout.houses()) {
    if (const auto digit = given_digits(puzzle.givens, house.cells & filled).repeated) {
      return twice_in(*digit, house.name());
    }
  }
  for (const Cage& cage : puzzle.layout.cages()) {
    if (auto clash = cage_clash(puzzle, cage)) {
      return clash;
    }
  }
  return std::nullopt;
}

}  // namespace ninefold
