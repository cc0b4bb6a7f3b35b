// Measures grading: its speed on generated puzzles and, given a folder of published sets, its
// agreement with their ratings and the soundness of every step in them.

#include <algorithm>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <span>
#include <string>
#include <vector>

#include "engine/generator/generator.hpp"
#include "engine/grading/grade.hpp"
#include "tests/support/puzzle_sets.hpp"
#include "tests/support/step_audit.hpp"

namespace ninefold {
namespace {

double mean_grading_ms(std::span<const Puzzle> puzzles) {
  const std::clock_t start = std::clock();
  for (const Puzzle& puzzle : puzzles) {
    static_cast<void>(grade(puzzle));
  }
  const auto ticks = static_cast<double>(std::clock() - start);
  return 1000 * ticks / CLOCKS_PER_SEC / static_cast<double>(puzzles.size());
}

void survey_speed() {
  constexpr int count = 30;
  std::cout << "CPU milliseconds to grade a generated 9x9 puzzle, from easy to master:\n";
  for (const Variant variant : all_variants) {
    std::cout << std::setw(9) << name(variant);
    for (const Level level : all_levels) {
      std::vector<Puzzle> puzzles;
      puzzles.reserve(count);
      for (int i = 0; i < count; ++i) {
        puzzles.push_back(generate({.variant = variant, .level = level}, "grade", i)->puzzle);
      }
      std::cout << std::setw(8) << mean_grading_ms(puzzles);
    }
    std::cout << '\n';
  }
}

void survey_ratings(const std::filesystem::path& file) {
  std::vector<double> ours;
  std::vector<double> published;
  for (const auto& [puzzle, figures] : test::read_puzzle_set(file)) {
    ours.push_back(grade(puzzle).rating);
    published.push_back(figures.at(0));
  }
  std::cout << "Rated set: " << ours.size() << " puzzles, "
            << std::ranges::count(ours, beyond_rating) << " beyond, Spearman "
            << test::spearman(ours, published) << '\n';
}

/// Returns whether every step was sound.
bool survey_steps(const std::filesystem::path& file) {
  test::StepAudit audit;
  const auto listed = test::read_puzzle_set(file);
  for (const test::ListedPuzzle& entry : listed) {
    audit.check(entry.puzzle);
  }
  std::cout << std::setw(20) << file.filename().string() << ": " << listed.size() << " puzzles, "
            << audit.steps_checked() << " steps, " << audit.faults().size() << " wrong\n";
  for (const std::string& fault : audit.faults()) {
    std::cout << fault << '\n';
  }
  return audit.faults().empty();
}

int survey_sets(const std::filesystem::path& folder) {
  survey_ratings(folder / "rated.tsv");
  bool sound = true;
  for (const char* file :
       {"rated.tsv", "human-times.tsv", "bench/easy.txt", "bench/minimal.txt", "bench/17-clue.txt",
        "bench/top1465.txt", "bench/hardest.txt", "bench/many-solutions.txt"}) {
    sound = survey_steps(folder / file) && sound;
  }
  return sound ? 0 : 1;
}

}  // namespace
}  // namespace ninefold

int main(int argc, char** argv) {
  std::cout << std::fixed << std::setprecision(3) << std::unitbuf;
  ninefold::survey_speed();
  return argc > 1 ? ninefold::survey_sets(argv[1]) : 0;
}
