#include "engine/generator/digging.hpp"

#include <algorithm>
#include <vector>

#include "engine/generator/proof.hpp"

namespace ninefold {
namespace {

using Verdict = Judge::Verdict;

/// Cells that the symmetry makes givens or blanks together.
using Groups = std::vector<CellSet>;

constexpr int exchanges_per_solution = 300;

class Digger {
public:
  Digger(const Layout& layout, const Grid& solution, Judge& judge, Random& random)
      : puzzle_{layout, solution},
        solution_(solution),
        propagator_(layout),
        judge_(&judge),
        random_(&random),
        groups_(orbits(judge.specification().symmetry, layout.size())) {
    random.shuffle(groups_);
  }

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }

  /// For easy and medium. Each removal makes the puzzle a little harder, so the right number of
  /// them is found by bisection, from a random first try that spreads puzzles over the range.
  bool dig_into(Range range) {
    std::vector<Grid> stages;
    for (const CellSet& group : groups_) {
      if (clues() - group.size() >= range.lowest && take_simply(group) &&
          clues() <= range.highest) {
        stages.push_back(puzzle_.givens);
      }
    }
    int first = 0;
    int end = static_cast<int>(stages.size());
    for (int stage = end > 0 ? random_->below(end) : 0; first < end; stage = (first + end) / 2) {
      puzzle_.givens = stages[stage];
      switch (judge_->weigh(puzzle_)) {
        case Verdict::too_easy: first = stage + 1; break;
        case Verdict::too_hard: end = stage; break;
        case Verdict::fits: return true;
      }
    }
    return false;
  }

  /// For hard and above. Once singles can spare no given, every further removal needs more than
  /// singles, so the dear questions are asked only where the answer may be yes.
  bool dig_past_singles() {
    take_all_simply();
    for (const CellSet& group : given_groups()) {
      take(group);
      const Verdict verdict = judge_->weigh_loosened(puzzle_, solution_, group);
      if (verdict == Verdict::fits || judge_->gave_up()) {
        return verdict == Verdict::fits;
      }
      if (verdict == Verdict::too_hard) {
        give(group);
      }
    }
    return false;
  }

  void take_all_simply() {
    for (const CellSet& group : groups_) {
      take_simply(group);
    }
  }

  /// Takes every group that can be spared, but leaves at least `fewest` givens.
  void take_down_to(int fewest, const CellSet& spared = {}) {
    const bool singles_only =
        judge_->specification().implied_level().value_or(Level::hard) < Level::hard &&
        !judge_->specification().minimal;
    for (const CellSet& group : given_groups()) {
      if (clues() - group.size() >= fewest && (group & spared).empty()) {
        singles_only ? take_simply(group) : take_if_unique(group);
      }
    }
  }

  /// Where removals alone stop short of `target`, it puts a group back and looks for others to
  /// take instead, keeping every exchange that leaves no more givens than before.
  bool dig_to(int target) {
    regroup_for(target);
    take_down_to(target);
    for (int i = 0; i < exchanges_per_solution && clues() > target && !judge_->gave_up(); ++i) {
      judge_->note_clues(clues());
      exchange(target);
    }
    judge_->note_clues(clues());
    return clues() == target;
  }

  /// With a symmetry, a single given may be idle although its group is not.
  bool minimal() {
    return std::ranges::none_of(puzzle_.givens.filled(),
                                [this](Cell cell) { return take_if_unique({cell}); });
  }

private:
  [[nodiscard]] int clues() const { return clues_; }

  [[nodiscard]] Groups given_groups() const {
    Groups given;
    std::ranges::copy_if(groups_, std::back_inserter(given), [this](const CellSet& group) {
      return puzzle_.givens[group.front()].has_value();
    });
    return given;
  }

  void take(const CellSet& group) {
    for (const Cell cell : group) {
      puzzle_.givens.set(cell, std::nullopt);
      --clues_;
    }
  }

  void give(const CellSet& group) {
    for (const Cell cell : group) {
      puzzle_.givens.set(cell, solution_[cell]);
      ++clues_;
    }
  }

  bool take_simply(const CellSet& group) {
    take(group);
    const bool spare = follows_simply(propagator_, puzzle_.givens, group);
    if (!spare) {
      give(group);
    }
    return spare;
  }

  bool take_if_unique(const CellSet& group) {
    take(group);
    const bool spare = judge_->unique(puzzle_, solution_, group);
    if (!spare) {
      give(group);
    }
    return spare;
  }

  // Makes all groups equally large, so that no order of taking them steps over `target`. Cells on
  // the symmetry's axis are groups of one: the odd ones go at once, and the others join up.
  void regroup_for(int target) {
    const int size = std::ranges::max(groups_, {}, &CellSet::size).size();
    Groups equal;
    CellSet joined;
    for (const CellSet& group : groups_) {
      if (group.size() == size) {
        equal.push_back(group);
      } else if ((clues() - target) % size != 0) {
        take(group);
      } else if ((joined |= group).size() == size) {
        equal.push_back(std::exchange(joined, {}));
      }
    }
    groups_ = std::move(equal);
  }

  void exchange(int target) {
    const Grid before = puzzle_.givens;
    const int clues_before = clues_;
    random_->shuffle(groups_);
    CellSet returned;
    for (int count = 0; const CellSet& group : groups_) {
      if (!puzzle_.givens[group.front()] && count++ < 2) {
        give(group);
        returned |= group;
      }
    }
    take_down_to(target, returned);
    take_down_to(target, before.filled());
    if (clues_ > clues_before) {
      puzzle_.givens = before;
      clues_ = clues_before;
    }
  }

  Puzzle puzzle_;
  Grid solution_;
  int clues_ = solution_.cell_count();
  Propagator propagator_;
  Judge* judge_;
  Random* random_;
  Groups groups_;
};

bool dig_to_order(Digger& digger, Judge& judge) {
  const Specification& specification = judge.specification();
  const std::optional<Level> level = specification.implied_level();
  if (specification.clues || specification.minimal) {
    if (!specification.clues) {
      digger.take_down_to(0);
    } else if (!digger.dig_to(*specification.clues)) {
      return false;
    }
    const bool surely_minimal = !specification.clues && specification.symmetry == Symmetry::none;
    return (!specification.minimal || surely_minimal || digger.minimal()) &&
           judge.weigh(digger.puzzle()) == Verdict::fits;
  }
  if (!level) {
    // On the largest grid, proving the last few removals takes seconds.
    specification.size == max_size ? digger.take_all_simply() : digger.take_down_to(0);
    return true;
  }
  return level >= Level::hard
             ? digger.dig_past_singles()
             : digger.dig_into(clue_range({specification.size, specification.variant, *level}));
}

}  // namespace

std::optional<Puzzle> dig(const Layout& layout, const Grid& solution, Judge& judge,
                          Random& random) {
  Digger digger(layout, solution, judge, random);
  return dig_to_order(digger, judge) ? std::optional(digger.puzzle()) : std::nullopt;
}

}  // namespace ninefold
