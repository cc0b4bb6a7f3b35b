#include "engine/generator/generator.hpp"

#include "engine/generator/cages.hpp"
#include "engine/generator/digging.hpp"
#include "engine/generator/pieces.hpp"

namespace ninefold {
namespace {

// Cages come later, since they are drawn over a solution.
Layout draw_houses(const Specification& specification, Random& random) {
  switch (specification.variant) {
    case Variant::x: return *Layout::make({.size = specification.size, .diagonals = true});
    case Variant::jigsaw: return draw_pieces(specification.size, random);
    case Variant::classic:
    case Variant::killer: break;
  }
  return Layout::classic(specification.size);
}

std::optional<Puzzle> make_killer(const Grid& solution, Judge& judge, Random& random) {
  const Specification& specification = judge.specification();
  if (specification.needs_only_singles()) {
    return dig(draw_cages(solution, specification.symmetry, random), solution, judge, random);
  }
  const std::optional<Puzzle> bare = grow_cages(solution, judge, random);
  return bare && specification.clues > 0 ? dig(bare->layout, solution, judge, random) : bare;
}

}  // namespace

Result<GeneratedPuzzle> generate(const Specification& specification, std::string_view seed,
                                 std::uint64_t index, const std::stop_token& stop) {
  if (const auto checked = check(specification); !checked) {
    return checked.error();
  }
  Random random(seed, index);
  Judge judge(specification, stop);
  while (!judge.gave_up()) {
    judge.begin_attempt();
    const Layout layout = draw_houses(specification, random);
    const auto solution = fill_grid(layout, specification.fill, random, judge.statistics());
    if (!solution) {
      continue;
    }
    const auto puzzle = specification.variant == Variant::killer
                            ? make_killer(*solution, judge, random)
                            : dig(layout, *solution, judge, random);
    if (puzzle && !judge.gave_up()) {
      return GeneratedPuzzle{*puzzle, *solution, judge.statistics()};
    }
  }
  return judge.failure();
}

}  // namespace ninefold
