#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/puzzle.hpp"

namespace ninefold::client {

/// Why some cells cannot be a piece or a cage.
enum class Misfit : std::uint8_t {
  no_cells,
  piece_size,  ///< A piece has as many cells as a row.
  cage_size,   ///< A cage has at most that many.
  cage_sum,    ///< The sum is outside `sums_of`.
};

struct SumRange {
  int lowest = 0;
  int highest = 0;
};

/// What `count` different digits of a grid of `size` can add up to.
[[nodiscard]] SumRange sums_of(int count, int size);

/// A puzzle that is being copied in. It may break any rule, and may lack some of its pieces.
class Sketch {
public:
  /// A file may combine these, which a Variant cannot say.
  struct Rules {
    bool diagonals = false;
    bool pieces = false;
    bool cages = false;

    static Rules of(Variant variant);

    friend bool operator==(const Rules&, const Rules&) = default;
  };

  Sketch() = default;
  Sketch(int size, Rules rules) : givens_(size), rules_(rules) {}
  explicit Sketch(const Puzzle& puzzle);

  [[nodiscard]] int size() const { return givens_.size(); }
  [[nodiscard]] Variant variant() const;
  /// Whether no digit, piece or cage is on show.
  [[nodiscard]] bool blank() const;

  /// With the usual boxes for as long as pieces are missing.
  [[nodiscard]] Puzzle puzzle() const;
  [[nodiscard]] int missing_pieces() const;
  /// Each cell's piece. The cells of the missing pieces count as one more.
  [[nodiscard]] std::vector<int> regions() const;
  /// The cells that still lack a piece or a cage, if the variant has any.
  [[nodiscard]] CellSet undrawn() const;
  /// The givens that see their own digit again, and those of a cage that cannot make its sum.
  [[nodiscard]] CellSet clashes() const;

  [[nodiscard]] const Grid& givens() const { return givens_; }
  [[nodiscard]] Rules rules() const { return rules_; }
  /// Those that the rules have no use for are kept, in case the rules change back.
  [[nodiscard]] const std::vector<CellSet>& pieces() const { return pieces_; }
  [[nodiscard]] const std::vector<Cage>& cages() const { return cages_; }

  void set(Cell cell, std::optional<Digit> digit) { givens_.set(cell, digit); }
  void set_rules(Rules rules) { rules_ = rules; }
  /// Each replaces those that it overlaps. The last piece draws itself.
  std::optional<Misfit> add_piece(const CellSet& cells);
  std::optional<Misfit> add_cage(const Cage& cage);
  /// Takes away the variant's cages, or else its pieces, that have any of `cells`.
  void rub_out(const CellSet& cells);

  friend bool operator==(const Sketch&, const Sketch&) = default;

private:
  [[nodiscard]] CellSet outside_pieces() const;

  Grid givens_{9};
  Rules rules_;
  std::vector<CellSet> pieces_;
  std::vector<Cage> cages_;
};

}  // namespace ninefold::client
