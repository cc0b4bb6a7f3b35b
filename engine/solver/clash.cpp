#include "engine/phrase.hpp"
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

std::optional<std::string> cage_clash(const Puzzle& puzzle, const Cage& cage) {
  const auto [seen, repeated] = given_digits(puzzle.givens, cage.cells);
  const auto corner = [&] { return puzzle.layout.name_of(cage.cells.front()); };
  if (repeated) {
    return phrase("two %1s in the cage at %2", repeated->symbol(), corner());
  }
  const bool full = seen.size() == cage.cells.size();
  if (full && seen.sum() != cage.sum) {
    return phrase("the givens in the cage at %1 add up to %2, not %3", corner(), seen.sum(),
                  cage.sum);
  }
  if (!full && seen.sum() >= cage.sum) {
    return phrase("the givens in the cage at %1 add up to %2, which leaves nothing of its %3",
                  corner(), seen.sum(), cage.sum);
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> first_clash(const Puzzle& puzzle) {
  const CellSet filled = puzzle.givens.filled();
  for (const House& house : puzzle.layout.houses()) {
    if (const auto digit = given_digits(puzzle.givens, house.cells & filled).repeated) {
      return phrase("two %1s in %2", digit->symbol(), house.name());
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
