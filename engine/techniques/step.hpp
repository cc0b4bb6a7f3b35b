#pragma once

#include <compare>
#include <functional>
#include <string>
#include <vector>

#include "engine/layout.hpp"
#include "engine/techniques/technique.hpp"

namespace ninefold {

/// A digit in a cell.
struct Candidate {
  Cell cell;
  Digit digit;

  friend auto operator<=>(const Candidate&, const Candidate&) = default;
};

/// One inference of a chain. Strong: if `from` is false, `to` is true. Weak: if `from` is true,
/// `to` is false. In a forcing chain, the strong links into one candidate act together.
struct Link {
  Candidate from;
  Candidate to;
  bool strong = false;

  friend bool operator==(const Link&, const Link&) = default;
};

/// A single that would follow from an assumption.
struct Consequence {
  Candidate forced;
  Technique by = Technique::naked_single;
  House house;  ///< Where a hidden single is hidden.
};

/// Gives an English pattern, such as "%1 cannot be %2", in another language, and in the form for
/// `count` things where that language has several.
using Phrasebook = std::function<std::string(const char* pattern, int count)>;

class Narrator;

/// One deduction: what it changes, and the parts of the grid that show why.
struct Step {
  using Wording = std::string (*)(const Step&, const Narrator&);

  Technique technique = Technique::hidden_single;
  Tenths rating = 0;

  std::vector<Candidate> placements;
  std::vector<Candidate> removals;

  /// The cells of the pattern, and the digits in them that it is about.
  CellSet cells;
  DigitSet digits;
  /// Cells with a second role: fins, a wing's pivot, the other colour, the other set.
  CellSet other_cells;
  /// Of the other cells, those where a leftover digit fits.
  CellSet places;
  /// Where the pattern lies, and where it acts.
  std::vector<House> houses;
  std::vector<House> other_houses;
  /// A chain, in the order in which it is read.
  std::vector<Link> links;
  /// The placements by which a forcing chain reaches its contradiction.
  std::vector<Consequence> consequences;
  /// The combinations that a cage has left, or the candidates of each almost locked set.
  std::vector<DigitSet> digit_sets;
  /// What `cells` add up to, in an argument about cages.
  int sum = 0;

  /// Set by the technique, so that only those who want the sentence pay for it.
  Wording wording = nullptr;

  /// The argument in words that a learner can follow, naming cells and digits. With no phrasebook
  /// it is in English.
  [[nodiscard]] std::string sentence(const Layout& layout, const Phrasebook& phrasebook = {}) const;
};

using Steps = std::vector<Step>;

}  // namespace ninefold
