// Fits the effort model to people's solving times, and cross-validates it.

#include <algorithm>
#include <array>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <span>
#include <string_view>
#include <vector>

#include "engine/grading/grade.hpp"
#include "tests/support/puzzle_sets.hpp"

namespace ninefold {
namespace {

struct TimedPuzzle {
  Workload workload;
  double players = 0;
  double seconds = 0;
};

struct Parameter {
  std::string_view name;
  int EffortModel::* value;
  /// A round guess. No fold starts from the shipped value, which has seen every puzzle.
  int start;
};

constexpr std::array parameters{
    Parameter{"entry_ms", &EffortModel::entry_ms, 1000},
    Parameter{"scan_ms", &EffortModel::scan_ms, 1000},
    Parameter{"line_percent", &EffortModel::line_percent, 50},
    Parameter{"naked_percent", &EffortModel::naked_percent, 50},
    Parameter{"persistence_percent", &EffortModel::persistence_percent, 50},
    Parameter{"technique_ms", &EffortModel::technique_ms, 10'000}};

constexpr int folds = 10;

// Huber's loss on the logarithm of the time, since one player who walked away can double a mean.
// A mean of more players counts for more, up to what the model's own error allows.
double loss(const EffortModel& model, std::span<const TimedPuzzle> puzzles) {
  constexpr double bend = 0.3;
  constexpr double model_variance = 0.08;
  double total = 0;
  for (const TimedPuzzle& puzzle : puzzles) {
    const double error = std::abs(std::log(puzzle.workload.effort(model) / 10.0 / puzzle.seconds));
    const double cost = error < bend ? error * error / 2 : bend * (error - bend / 2);
    total += cost / (1 / puzzle.players + model_variance);
  }
  return total;
}

/// The models a step away in one parameter, or in two that can make up for each other.
std::vector<EffortModel> neighbours(const EffortModel& model, double step) {
  const auto scaled = [](EffortModel base, const Parameter& parameter, double factor) {
    base.*parameter.value = static_cast<int>(std::lround(base.*parameter.value * factor));
    return base;
  };
  std::vector<EffortModel> near;
  for (std::size_t first = 0; first < parameters.size(); ++first) {
    for (const double factor : {step, 1 / step}) {
      const EffortModel moved = scaled(model, parameters[first], factor);
      near.push_back(moved);
      for (const Parameter& second : std::span(parameters).first(first)) {
        near.insert(near.end(), {scaled(moved, second, step), scaled(moved, second, 1 / step)});
      }
    }
  }
  return near;
}

/// Walks downhill in ever smaller steps.
EffortModel fit(std::span<const TimedPuzzle> puzzles) {
  EffortModel best;
  for (const Parameter& parameter : parameters) {
    best.*parameter.value = parameter.start;
  }
  double least = loss(best, puzzles);
  for (const double step : {1.5, 1.2, 1.08, 1.03, 1.01}) {
    for (double before = 2 * least; least < before;) {
      before = least;
      for (const EffortModel& trial : neighbours(best, step)) {
        if (const double tried = loss(trial, puzzles); tried < least) {
          least = tried;
          best = trial;
        }
      }
    }
  }
  return best;
}

/// Each puzzle's effort under a model that was fitted without its fold.
std::vector<double> cross_validated(std::span<const TimedPuzzle> puzzles) {
  std::vector<double> efforts(puzzles.size());
  for (std::size_t fold = 0; fold < folds; ++fold) {
    std::vector<TimedPuzzle> training;
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      if (i % folds != fold) {
        training.push_back(puzzles[i]);
      }
    }
    const EffortModel model = fit(training);
    for (std::size_t i = fold; i < puzzles.size(); i += folds) {
      efforts[i] = puzzles[i].workload.effort(model);
    }
  }
  return efforts;
}

int report_fit(const std::filesystem::path& file) {
  std::vector<TimedPuzzle> puzzles;
  std::vector<double> times;
  std::vector<double> blanks;
  std::vector<double> ratings;
  std::vector<double> shipped;
  for (const auto& [puzzle, figures] : test::read_puzzle_set(file)) {
    TimedPuzzle timed{.players = figures.at(0), .seconds = figures.at(1)};
    const Grade grade =
        Grader(puzzle.layout).grade(puzzle.givens, {.unique = true}, timed.workload);
    times.push_back(timed.seconds);
    blanks.push_back(puzzle.givens.blanks().size());
    ratings.push_back(grade.rating);
    shipped.push_back(grade.effort);
    puzzles.push_back(std::move(timed));
  }
  if (puzzles.size() < folds) {
    std::cerr << "too few timed puzzles in " << file << '\n';
    return 1;
  }

  const EffortModel fitted = fit(puzzles);
  std::cout << "Fitted to " << puzzles.size() << " puzzles:\n";
  for (const Parameter& parameter : parameters) {
    std::cout << "  " << parameter.name << " = " << fitted.*parameter.value << " (shipped "
              << EffortModel{}.*parameter.value << ")\n";
  }
  std::cout << std::fixed << std::setprecision(3) << "Spearman correlation with the time:"
            << "\n  blanks                   " << test::spearman(blanks, times)
            << "\n  rating                   " << test::spearman(ratings, times)
            << "\n  effort, as shipped       " << test::spearman(shipped, times)
            << "\n  effort, cross-validated  " << test::spearman(cross_validated(puzzles), times)
            << '\n';
  return 0;
}

}  // namespace
}  // namespace ninefold

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: effort-fit FILE, whose lines are a puzzle, its players and their mean "
                 "seconds\n";
    return 2;
  }
  return ninefold::report_fit(argv[1]);
}
