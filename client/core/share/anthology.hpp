#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/generator/generator.hpp"

namespace ninefold::client {

/// What a player asks of a booklet.
struct BookletOrder {
  int size = 9;
  std::set<Variant> variants{Variant::classic};
  std::set<Level> levels{Level::easy, Level::medium, Level::hard};
  int count = 12;

  /// The variants at the levels, easiest first, without those that the size cannot reach.
  [[nodiscard]] std::vector<PuzzleKind> kinds() const;
  /// The kind of each puzzle, in the order of the pages: levels rise in equal shares, and variants
  /// take turns. Empty if there are no kinds.
  [[nodiscard]] std::vector<PuzzleKind> contents() const;
};

/// The puzzles made for a booklet so far. They are kept by kind, so that a changed order needs only
/// what it adds. No puzzle is in it twice.
class Anthology {
public:
  /// One puzzle to be made. It owns all that it needs, so any thread may make it.
  struct Commission {
    PuzzleKind kind;
    std::string seed;
    std::uint64_t index = 0;

    Result<GeneratedPuzzle> make(const std::stop_token& stop) const;
  };

  explicit Anthology(std::string seed);

  /// The puzzles of `contents`, up to the first that is missing.
  [[nodiscard]] std::vector<GeneratedPuzzle> puzzles(const std::vector<PuzzleKind>& contents) const;
  /// The next try at a puzzle of that kind.
  [[nodiscard]] Commission commission(PuzzleKind kind);
  void add(PuzzleKind kind, GeneratedPuzzle made);

private:
  std::string seed_;
  std::uint64_t commissions_ = 0;
  std::map<PuzzleKind, std::vector<GeneratedPuzzle>> made_;
};

}  // namespace ninefold::client
