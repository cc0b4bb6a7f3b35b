#include "tests/integration/engine/naive_counter.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <utility>

namespace naive {
namespace {

/// For each cell, bit `d` says whether it may hold the digit `d`.
using Options = std::array<unsigned, 256>;

/// For each cell, those that may not hold its digit.
using Rivals = std::vector<std::bitset<256>>;

/// Cells that hold one of some sets of digits, each digit once: a house or a cage.
struct Rule {
  std::vector<int> cells;
  std::vector<unsigned> sets;
};

std::vector<unsigned> sets_adding_up(int size, int count, int sum, int lowest = 1) {
  if (count == 0) {
    return sum == 0 ? std::vector{0U} : std::vector<unsigned>{};
  }
  std::vector<unsigned> sets;
  for (int digit = lowest; digit <= size - count + 1 && digit * count <= sum; ++digit) {
    for (const unsigned rest : sets_adding_up(size, count - 1, sum - digit, digit + 1)) {
      sets.push_back(rest | 1U << digit);
    }
  }
  return sets;
}

// What the cages that lie inside a house leave of its cells and of its total.
Cage rest_of_house(const std::vector<int>& house, const Puzzle& puzzle) {
  Cage rest{puzzle.size * (puzzle.size + 1) / 2, house};
  const auto inside = [&](int cell) { return std::ranges::count(house, cell) == 1; };
  for (const Cage& cage : puzzle.cages) {
    if (std::ranges::all_of(cage.cells, inside)) {
      rest.sum -= cage.sum;
      std::erase_if(rest.cells,
                    [&](int cell) { return std::ranges::count(cage.cells, cell) == 1; });
    }
  }
  return rest;
}

std::vector<Rule> rules_of(const Puzzle& puzzle) {
  const int size = puzzle.size;
  std::vector<Rule> rules(3 * size + (puzzle.diagonals ? 2 : 0), {.sets = {(2U << size) - 2}});
  for (int cell = 0; cell < size * size; ++cell) {
    rules[cell / size].cells.push_back(cell);
    rules[size + cell % size].cells.push_back(cell);
    rules[2 * size + puzzle.regions[cell]].cells.push_back(cell);
  }
  for (int row = 0; puzzle.diagonals && row < size; ++row) {
    rules[3 * size].cells.push_back(row * size + row);
    rules[3 * size + 1].cells.push_back(row * size + size - 1 - row);
  }
  std::vector<Cage> cages = puzzle.cages;
  for (const Rule& house : rules) {
    if (Cage rest = rest_of_house(house.cells, puzzle);
        !rest.cells.empty() && rest.cells != house.cells) {
      cages.push_back(std::move(rest));
    }
  }
  for (const Cage& cage : cages) {
    const int count = static_cast<int>(cage.cells.size());
    rules.push_back({cage.cells, sets_adding_up(size, count, cage.sum)});
  }
  return rules;
}

Rivals rivals_under(const std::vector<Rule>& rules) {
  Rivals rivals(256);
  for (const Rule& rule : rules) {
    for (const int a : rule.cells) {
      for (const int b : rule.cells) {
        rivals[a][b] = a != b;
      }
    }
  }
  return rivals;
}

// A digit that the rule must have is in no cell that is a rival of all its places.
void reserve(unsigned digit, const Rule& rule, const Rivals& rivals, Options& options) {
  auto barred = std::bitset<256>().set();
  for (const int cell : rule.cells) {
    if ((options[cell] & digit) != 0) {
      barred &= rivals[cell];
    }
  }
  for (const int cell : rule.cells) {
    barred.reset(cell);
  }
  for (int cell = 0, end = barred.any() ? 256 : 0; cell < end; ++cell) {
    options[cell] &= barred[cell] ? ~digit : ~0U;
  }
}

// Crosses out what the rule forbids. False if it cannot be kept.
bool enforce(const Rule& rule, const Rivals& rivals, Options& options) {
  unsigned once = 0;
  unsigned twice = 0;
  unsigned placed = 0;
  for (const int cell : rule.cells) {
    if (std::has_single_bit(options[cell])) {
      if ((placed & options[cell]) != 0) {
        return false;
      }
      placed |= options[cell];
    }
    twice |= once & options[cell];
    once |= options[cell];
  }
  unsigned in_some = 0;
  unsigned in_all = ~0U;
  for (const unsigned set : rule.sets) {
    const auto has_a_digit = [&](int cell) { return (options[cell] & set) != 0; };
    if ((set & ~once) == 0 && std::ranges::all_of(rule.cells, has_a_digit)) {
      in_some |= set;
      in_all &= set;
    }
  }
  for (const int cell : rule.cells) {
    if (!std::has_single_bit(options[cell])) {
      const unsigned only_here = options[cell] & in_all & ~twice;
      options[cell] = only_here != 0 ? only_here : options[cell] & in_some & ~placed;
    }
  }
  for (unsigned rest = in_all & in_some & twice & ~placed; rest != 0;
       rest -= std::bit_floor(rest)) {
    reserve(std::bit_floor(rest), rule, rivals, options);
  }
  return in_some != 0;
}

class Counter {
public:
  Counter(const Puzzle& puzzle, int limit)
      : rules_(rules_of(puzzle)),
        rivals_(rivals_under(rules_)),
        troubles_(puzzle.digits.size(), 1),
        limit_(limit) {
    Options options{};
    std::ranges::transform(puzzle.digits, options.begin(), [&](int digit) {
      return digit != 0 ? 1U << digit : (2U << puzzle.size) - 2;
    });
    // Each search learns where the trouble is, and the next has twice as long to finish.
    for (long tries = 100; tries_left_ < 0; tries *= 2) {
      found_.clear();
      tries_left_ = tries;
      search(options);
    }
  }

  [[nodiscard]] const std::vector<std::vector<int>>& found() const { return found_; }

private:
  void search(Options options) {
    if (std::ssize(found_) == limit_ || --tries_left_ < 0 || !enforce_all(options)) {
      return;
    }
    const int cell = cell_to_try(options);
    if (cell < 0) {
      std::vector<int>& digits = found_.emplace_back(troubles_.size());
      for (int i = 0; i < std::ssize(digits); ++i) {
        digits[i] = std::countr_zero(options[i]);
      }
      return;
    }
    const unsigned digit = std::bit_floor(options[cell]);
    for (const unsigned half : {digit, options[cell] - digit}) {
      options[cell] = half;
      search(options);
    }
  }

  bool enforce_all(Options& options) {
    for (Options before{}; std::exchange(before, options) != options;) {
      for (const Rule& rule : rules_) {
        if (!enforce(rule, rivals_, options)) {
          std::ranges::for_each(rule.cells, [this](int cell) { ++troubles_[cell]; });
          return false;
        }
      }
    }
    return true;
  }

  // The one with the fewest options for the trouble that it has made; -1 if all are filled.
  [[nodiscard]] int cell_to_try(const Options& options) const {
    int best = -1;
    double best_score = 0;
    for (int cell = 0; cell < std::ssize(troubles_); ++cell) {
      const int count = std::popcount(options[cell]);
      if (count > 1 && troubles_[cell] / count > best_score) {
        best = cell;
        best_score = troubles_[cell] / count;
      }
    }
    return best;
  }

  std::vector<Rule> rules_;
  Rivals rivals_;
  std::vector<double> troubles_;
  int limit_;
  long tries_left_ = -1;
  std::vector<std::vector<int>> found_;
};

}  // namespace

std::vector<std::vector<int>> solutions(const Puzzle& puzzle, int limit) {
  return Counter(puzzle, limit).found();
}

}  // namespace naive
