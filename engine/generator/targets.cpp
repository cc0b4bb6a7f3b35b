#include "engine/generator/targets.hpp"

#include "engine/grading/grade.hpp"

namespace ninefold {

Level hardest_level(int size, Variant variant) {
  if (size > 4) {
    return Level::master;
  }
  return variant == Variant::killer ? Level::hard : Level::medium;
}

int fewest_easy_clues(int size, Variant variant) {
  LayoutPlan plan{.size = size};
  if (variant != Variant::killer) {
    return fewest_easy_givens(Layout::classic(size));
  }
  plan.cages.push_back({.sum = 1, .cells = {Cell(0)}});
  return fewest_easy_givens(*Layout::make(std::move(plan)));
}

Range clue_range(PuzzleKind kind) {
  const int cells = kind.size * kind.size;
  const int easy = fewest_easy_clues(kind.size, kind.variant);
  const bool killer = kind.variant == Variant::killer;
  const int large = kind.size == 16 ? 16 : 0;
  if (kind.level == Level::easy) {
    return {.lowest = easy + large, .highest = cells * (killer ? 36 : 46) / 81 + large};
  }
  return {.lowest = killer ? 1 : cells * 26 / 81, .highest = easy - 1 + large};
}

Range effort_band(PuzzleKind /*kind*/) {
  return {};
}

}  // namespace ninefold
