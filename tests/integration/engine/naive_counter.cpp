#include "tests/integration/engine/naive_counter.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace naive {
namespace {

/// For each cell, bit `d` says whether it may hold the digit `d`.
using Options = std::array<unsigned, 256>;
using Cells = std::vector<int>;

struct Move {
  int cell = 0;
  int digit = 0;
};

std::vector<Cells> houses_of(const Puzzle& puzzle) {
  const int size = puzzle.size;
  std::vector<Cells> houses(3 * size + (puzzle.diagonals ? 2 : 0));
  for (int cell = 0; cell < size * size; ++cell) {
    houses[cell / size].push_back(cell);
    houses[size + cell % size].push_back(cell);
    houses[2 * size + puzzle.regions[cell]].push_back(cell);
  }
  for (int row = 0; puzzle.diagonals && row < size; ++row) {
    houses[3 * size].push_back(row * size + row);
    houses[3 * size + 1].push_back(row * size + size - 1 - row);
  }
  return houses;
}

// Tries every way to fill the cage from its cell `next` on, and notes the digits of those that
// work.
bool try_cage(const Cage& cage, int next, int left, unsigned used, const Options& options,
              Options& workable) {
  if (next == std::ssize(cage.cells)) {
    return left == 0;
  }
  const int cell = cage.cells[next];
  bool works = false;
  for (unsigned rest = options[cell] & ~used; rest != 0; rest &= rest - 1) {
    const int digit = std::countr_zero(rest);
    if (digit <= left &&
        try_cage(cage, next + 1, left - digit, used | 1U << digit, options, workable)) {
      workable[cell] |= 1U << digit;
      works = true;
    }
  }
  return works;
}

class Counter {
public:
  Counter(Puzzle puzzle, int limit)
      : puzzle_(std::move(puzzle)), houses_(houses_of(puzzle_)), limit_(limit) {}

  std::vector<std::vector<int>> run() && {
    search();
    return std::move(found_);
  }

private:
  void search() {
    const Options options = work_out_options();
    std::vector<Move> moves;
    if (!find_fewest_moves(options, moves)) {
      found_.push_back(puzzle_.digits);
    }
    for (const auto [cell, digit] : moves) {
      if (std::ssize(found_) < limit_) {
        puzzle_.digits[cell] = digit;
        search();
        puzzle_.digits[cell] = 0;
      }
    }
  }

  // A filled cell has its own digit as its only option, or none if it breaks a rule.
  [[nodiscard]] Options work_out_options() const {
    Options options{};
    for (int cell = 0; cell < std::ssize(puzzle_.digits); ++cell) {
      const int digit = puzzle_.digits[cell];
      options[cell] = digit != 0 ? 1U << digit : (2U << puzzle_.size) - 2;
    }
    for (const Cells& house : houses_) {
      unsigned once = 0;
      unsigned twice = 0;
      for (const int cell : house) {
        twice |= once & 1U << puzzle_.digits[cell];
        once |= 1U << puzzle_.digits[cell];
      }
      for (const int cell : house) {
        options[cell] &= puzzle_.digits[cell] == 0 ? ~once : ~twice;
      }
    }
    Options workable{};
    for (const Cage& cage : puzzle_.cages) {
      try_cage(cage, 0, cage.sum, 0, options, workable);
      for (const int cell : cage.cells) {
        options[cell] = workable[cell];
      }
    }
    return options;
  }

  // One of `moves` must be made: the digits of one cell, or the places of one digit in a house.
  // False if nothing is left to do.
  bool find_fewest_moves(const Options& options, std::vector<Move>& moves) const {
    int fewest = puzzle_.size + 1;
    const auto consider = [&](int count, const Cells& cells, unsigned digits) {
      fewest = count;
      moves.clear();
      for (const int cell : cells) {
        for (unsigned rest = options[cell] & digits; rest != 0; rest &= rest - 1) {
          moves.push_back({cell, std::countr_zero(rest)});
        }
      }
    };
    for (int cell = 0; cell < std::ssize(puzzle_.digits); ++cell) {
      if (puzzle_.digits[cell] == 0 || options[cell] == 0) {
        if (const int count = std::popcount(options[cell]); count < fewest) {
          consider(count, {cell}, options[cell]);
        }
      }
    }
    for (int house = 0; house < std::ssize(houses_) && fewest > 1; ++house) {
      if (const auto [count, digit] = rarest_digit(houses_[house], options); count < fewest) {
        consider(count, houses_[house], 1U << digit);
      }
    }
    return fewest <= puzzle_.size;
  }

  // The fewest places that a digit missing from the house has, and that digit.
  [[nodiscard]] std::pair<int, int> rarest_digit(const Cells& house, const Options& options) const {
    std::array<int, 17> places{};
    for (const int cell : house) {
      for (unsigned rest = options[cell]; rest != 0; rest &= rest - 1) {
        places[std::countr_zero(rest)] += puzzle_.digits[cell] == 0 ? 1 : puzzle_.size + 1;
      }
    }
    std::pair rarest{places[1], 1};
    for (int digit = 2; digit <= puzzle_.size; ++digit) {
      rarest = std::min(rarest, {places[digit], digit});
    }
    return rarest;
  }

  Puzzle puzzle_;
  std::vector<Cells> houses_;
  int limit_;
  std::vector<std::vector<int>> found_;
};

}  // namespace

std::vector<std::vector<int>> solutions(const Puzzle& puzzle, int limit) {
  return Counter(puzzle, limit).run();
}

}  // namespace naive
