#include "tests/support/puzzle_sets.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iterator>
#include <numeric>
#include <sstream>
#include <string>

namespace ninefold::test {
namespace {

/// Ranks less their mean.
std::vector<double> centred_ranks(std::span<const double> values) {
  std::vector<double> sorted(values.begin(), values.end());
  std::ranges::sort(sorted);
  std::vector<double> ranks;
  for (const double value : values) {
    const auto ties = std::ranges::equal_range(sorted, value);
    const auto below = ties.begin() - sorted.begin();
    const auto above = sorted.end() - ties.end();
    ranks.push_back(static_cast<double>(below - above) / 2);
  }
  return ranks;
}

double dot(const std::vector<double>& a, const std::vector<double>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

}  // namespace

Grid grid_from(std::string_view line) {
  constexpr std::string_view symbols = "123456789ABCDEFG";
  Grid grid(static_cast<int>(std::lround(std::sqrt(line.size()))));
  for (const Cell cell : grid.cells()) {
    if (const std::size_t index = symbols.find(line[cell.index()]); index < symbols.size()) {
      grid.set(cell, Digit(static_cast<int>(index) + 1));
    }
  }
  return grid;
}

Puzzle classic_from(std::string_view line) {
  const Grid givens = grid_from(line);
  return {Layout::classic(givens.size()), givens};
}

std::vector<ListedPuzzle> read_puzzle_set(const std::filesystem::path& file) {
  std::vector<ListedPuzzle> puzzles;
  std::ifstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream fields(line);
    if (std::string cells; fields >> cells && cells.size() == 81) {
      puzzles.push_back({classic_from(cells), {std::istream_iterator<double>(fields), {}}});
    }
  }
  return puzzles;
}

double spearman(std::span<const double> a, std::span<const double> b) {
  const std::vector<double> x = centred_ranks(a);
  const std::vector<double> y = centred_ranks(b);
  return dot(x, y) / std::sqrt(dot(x, x) * dot(y, y));
}

}  // namespace ninefold::test
