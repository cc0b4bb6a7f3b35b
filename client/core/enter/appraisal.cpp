#include "client/core/enter/appraisal.hpp"

#include "engine/solver/search.hpp"

namespace ninefold::client {
namespace {

// Lets go of the first solution one cell at a time, from the end. The rival then differs in few
// cells, and those lie where a person who types row by row has not arrived yet.
Grid nearest_rival(const Puzzle& puzzle, const Grid& solution, const SearchBudget& budget) {
  Search search(puzzle.layout, budget);
  Domains domains = domains_of(solution);
  for (int index = solution.cell_count() - 1; index >= 0; --index) {
    if (puzzle.givens[Cell(index)]) {
      continue;
    }
    domains[index] = puzzle.layout.digits() - domains[index];
    const Result<std::uint64_t> found = search.count(domains, 1);
    if (!found || *found > 0) {
      return found ? search.first_solution() : Grid();
    }
    domains[index] = puzzle.layout.digits();
  }
  return {};
}

CellSet differences_between(const Grid& solution, const Grid& rival) {
  CellSet differing;
  for (const Cell cell : rival.cells()) {
    if (solution[cell] != rival[cell]) {
      differing.insert(cell);
    }
  }
  return differing;
}

CellSet suspect_givens(const Puzzle& puzzle, const SearchBudget& budget) {
  Search search(puzzle.layout, budget);
  CellSet suspects;
  for (const Cell cell : puzzle.givens.filled()) {
    Domains domains = domains_of(puzzle.givens);
    domains[cell.index()] = puzzle.layout.digits();
    const Result<std::uint64_t> found = search.count(domains, 1);
    if (!found) {
      return {};
    }
    if (*found > 0) {
      suspects.insert(cell);
    }
  }
  return suspects;
}

}  // namespace

Result<Appraisal> appraise(const Puzzle& puzzle, const SearchBudget& budget) {
  const Result<Answer> answer = solve(puzzle, budget);
  if (!answer) {
    return answer.error();
  }
  Appraisal appraisal{.solutions = answer->solutions, .solution = answer->solution};
  // The verdict is in, and what only illustrates it should not keep it waiting.
  const SearchBudget glance{.nodes = budget.nodes / 10, .stop = budget.stop};
  switch (answer->solutions) {
    case Solutions::none: appraisal.doubtful = suspect_givens(puzzle, glance); break;
    case Solutions::one: appraisal.grade = grade(puzzle); break;
    case Solutions::multiple:
      appraisal.rival = nearest_rival(puzzle, answer->solution, glance);
      appraisal.doubtful = differences_between(answer->solution, appraisal.rival);
      break;
  }
  return appraisal;
}

}  // namespace ninefold::client
