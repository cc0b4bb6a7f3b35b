#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "engine/techniques/position.hpp"

namespace ninefold::test {

/// An empty 9×9 grid with a pattern carved into its candidates, a word at a time:
///   r1c2=35   that cell has only the candidates 3 and 5
///   r1c2!3    that cell holds 3
///   5@r1=27   in row 1 (or column c1, or box b1), 5 has only the second and seventh places
[[nodiscard]] Position sketch(std::string_view words, const LayoutPlan& plan = {});

/// A cage of cells that are written as row and column together: 12 is r1c2.
[[nodiscard]] Cage cage(int sum, std::initializer_list<int> cells);

/// Applies the techniques that come before `technique` until they have nothing more to say.
[[nodiscard]] Position after_easier_than(Technique technique, Position position);

/// The sentence of each step that `technique` finds.
[[nodiscard]] std::vector<std::string> sentences_of(Technique technique, const Position& position);

}  // namespace ninefold::test
