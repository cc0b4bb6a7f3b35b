#include "client/core/learn/exercise_search.hpp"

#include <string>

#include "client/core/learn/lesson.hpp"
#include "client/core/learn/specimens.hpp"
#include "engine/generator/disguise.hpp"
#include "engine/generator/generator.hpp"

namespace ninefold::client {
namespace {

struct HuntingGround {
  Specification specification;
  int puzzles_a_stretch = 1;
};

// Asking the generator for the technique would make it the puzzle's hardest. An exercise needs
// only one position on the way, and the ungraded puzzles that hold one are far cheaper.
HuntingGround hunting_ground(Technique technique) {
  const Variant variant = variant_of(lesson_of(technique));
  const Level level = level_of(technique);
  if (level <= Level::medium || variant == Variant::killer) {
    return {{.variant = variant, .level = level}, 1};
  }
  return {{.variant = variant, .level = std::nullopt}, variant == Variant::classic ? 100 : 5};
}

}  // namespace

void ExerciseSearch::advance(const std::stop_token& stop) {
  const auto [specification, puzzles] = hunting_ground(technique_);
  const std::string seed = std::to_string(random_.next());
  for (int index = 0; index < puzzles && !found_; ++index) {
    if (const Result<GeneratedPuzzle> made = generate(specification, seed, index, stop)) {
      found_ = exercise_in(made->puzzle, technique_);
    }
  }
  if (++stretches_done_ >= stretches && !found_) {
    const Puzzle specimen = example_of(technique_).puzzle;
    found_ = exercise_in(Disguise(specimen.layout, random_)(specimen), technique_);
  }
}

}  // namespace ninefold::client
