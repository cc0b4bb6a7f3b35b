#include "engine/solver/solver.hpp"

#include "engine/solver/search.hpp"

namespace ninefold {

Result<Answer> solve(const Puzzle& puzzle, const SearchBudget& budget) {
  Search search(puzzle.layout, budget);
  const auto count = search.count(domains_of(puzzle.givens), 2);
  if (!count) {
    return count.error();
  }
  if (*count == 0) {
    return Answer{.solutions = Solutions::none, .guesses = search.guesses()};
  }
  return Answer{.solutions = *count == 1 ? Solutions::one : Solutions::multiple,
                .solution = search.first_solution(),
                .guesses = search.guesses()};
}

Result<std::uint64_t> count_solutions(const Puzzle& puzzle, std::uint64_t limit,
                                      const SearchBudget& budget) {
  return Search(puzzle.layout, budget).count(domains_of(puzzle.givens), limit);
}

}  // namespace ninefold
