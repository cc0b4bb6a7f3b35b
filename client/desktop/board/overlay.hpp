#pragma once

#include <cstdint>
#include <vector>

#include "engine/techniques/step.hpp"

namespace ninefold::desktop {

/// What a candidate is to an argument. Each role has a shape of its own, as well as a colour.
enum class Role : std::uint8_t {
  pattern,  ///< In a ring.
  second,   ///< In a square: a fin, a pivot, the other colour, what a chain turns off.
  placed,   ///< On a solid disc.
  removed,  ///< Struck through.
  gone,     ///< Faint and struck through: an earlier hint removed it.
};

struct Token {
  Candidate candidate;
  Role role = Role::pattern;

  friend bool operator==(const Token&, const Token&) = default;
};

/// An argument drawn over a board. The default one draws nothing.
struct Overlay {
  /// Tinted and outlined: the houses or cages in which the pattern lies.
  std::vector<CellSet> areas;
  /// Outlined in dashes: those in which it acts.
  std::vector<CellSet> other_areas;
  CellSet cells;        ///< Of the pattern.
  CellSet other_cells;  ///< With a second role in it.
  CellSet faults;       ///< Framed in red: a mistake, or where a supposition breaks down.
  CellSet witnesses;    ///< Filled cells whose digits the argument rests on. They get a ring.
  CellSet barred;       ///< Blanks that a witness shuts its digit out of. They get a cross.

  /// For each cell, what it shows in place of its notes. With none at all, the notes stay.
  std::vector<DigitSet> candidates;
  /// Those that stand out among the `candidates`.
  DigitSet digits;
  /// A token's candidate is drawn whether or not it is among the `candidates`.
  std::vector<Token> tokens;
  /// Between tokens. A strong link is a solid arrow, and a weak one is dashed.
  std::vector<Link> links;

  /// Numbers the rows and columns, in a margin that the board gives up.
  bool numbered = false;

  friend bool operator==(const Overlay&, const Overlay&) = default;
};

}  // namespace ninefold::desktop
