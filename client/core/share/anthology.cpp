#include "client/core/share/anthology.hpp"

#include <algorithm>
#include <utility>

namespace ninefold::client {

std::vector<PuzzleKind> BookletOrder::kinds() const {
  std::vector<PuzzleKind> reachable;
  for (const Level level : levels) {
    for (const Variant variant : variants) {
      if (const PuzzleKind kind{size, variant, level}; check(Specification::of(kind))) {
        reachable.push_back(kind);
      }
    }
  }
  return reachable;
}

std::vector<PuzzleKind> BookletOrder::contents() const {
  std::map<Level, std::vector<PuzzleKind>> by_level;
  for (const PuzzleKind& kind : kinds()) {
    by_level[kind.level].push_back(kind);
  }
  std::vector<PuzzleKind> all;
  auto levels_left = std::ssize(by_level);
  for (const auto& [level, choices] : by_level) {
    // Rounded up, so that the easier levels get what is left over.
    const auto share = (count - std::ssize(all) + levels_left - 1) / levels_left;
    for (int i = 0; i < share; ++i) {
      all.push_back(choices[all.size() % choices.size()]);
    }
    --levels_left;
  }
  return all;
}

Result<GeneratedPuzzle> Anthology::Commission::make(const std::stop_token& stop) const {
  Specification specification = Specification::of(kind);
  // Printed puzzles are symmetric by custom. The other kinds are too rare that way.
  if (kind.size == 9 && (kind.variant == Variant::classic || kind.variant == Variant::x)) {
    specification.symmetry = Symmetry::rotate180;
  }
  return generate(specification, seed, index, stop);
}

Anthology::Anthology(std::string seed) : seed_(std::move(seed)) {}

std::vector<GeneratedPuzzle> Anthology::puzzles(const std::vector<PuzzleKind>& contents) const {
  std::vector<GeneratedPuzzle> found;
  std::map<PuzzleKind, std::size_t> used;
  for (const PuzzleKind& kind : contents) {
    const auto alike = made_.find(kind);
    if (alike == made_.end() || used[kind] == alike->second.size()) {
      break;
    }
    found.push_back(alike->second[used[kind]++]);
  }
  return found;
}

Anthology::Commission Anthology::commission(PuzzleKind kind) {
  return {kind, seed_, commissions_++};
}

void Anthology::add(PuzzleKind kind, GeneratedPuzzle made) {
  std::vector<GeneratedPuzzle>& alike = made_[kind];
  if (std::ranges::count(alike, made.puzzle, &GeneratedPuzzle::puzzle) == 0) {
    alike.push_back(std::move(made));
  }
}

}  // namespace ninefold::client
