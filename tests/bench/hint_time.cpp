// Times every hint on the way through generated puzzles. See hint.py.

#include <cstdio>
#include <string>

#include "client/core/hints/tutor.hpp"
#include "engine/generator/generator.hpp"
#include "engine/grading/grade.hpp"
#include "tests/bench/timings.hpp"

namespace ninefold::bench {
namespace {

/// False if the hints do not lead to the solution.
bool time_hints(const GeneratedPuzzle& made, Timings& hints) {
  client::Board board(made.puzzle);
  client::Tutor tutor(made.puzzle);
  while (!board.solved()) {
    std::optional<client::Hint> hint;
    hints.time([&] { hint = tutor.hint(client::marks_in_view(board)); });
    const auto* deduction = std::get_if<client::Deduction>(&hint->finding);
    if (deduction == nullptr) {
      return false;
    }
    tutor.remember(*deduction);
    board.apply(*client::remedy_of(*hint));
  }
  return board.grid() == made.solution;
}

bool report_hints(PuzzleKind kind, int puzzles) {
  Timings hints;
  Timings gradings;
  for (int index = 0; index < puzzles; ++index) {
    const Result<GeneratedPuzzle> made = generate(Specification::of(kind), "hint-time", index);
    if (!made || !time_hints(*made, hints)) {
      return false;
    }
    gradings.time([&] { static_cast<void>(grade(made->puzzle)); });
  }
  std::printf("%4d %-8s %-7s %7zu %8.2f %8.2f %8.2f %16.2f\n", kind.size,
              std::string(name(kind.variant)).c_str(), std::string(name(kind.level)).c_str(),
              hints.count(), hints.percentile(50), hints.percentile(99), hints.percentile(100),
              gradings.percentile(50));
  return true;
}

}  // namespace
}  // namespace ninefold::bench

int main() {
  using namespace ninefold;
  std::puts("Milliseconds for a hint (goal 50), beside the median for grading the whole puzzle");
  std::puts("size variant  level     hints   median      p99    worst          grading");
  for (const auto& [size, puzzles] : {std::pair(9, 20), std::pair(16, 2)}) {
    for (const Variant variant : all_variants) {
      for (const Level level : {Level::easy, Level::hard, Level::expert}) {
        if (!bench::report_hints({size, variant, level}, puzzles)) {
          std::fputs("A puzzle could not be made, or its hints did not solve it.\n", stderr);
          return 1;
        }
      }
    }
  }
}
