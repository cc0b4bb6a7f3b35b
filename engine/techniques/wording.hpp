#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "engine/techniques/step.hpp"

/// The phrases from which the techniques make their sentences.
namespace ninefold::wording {

/// Puts one of `parts` in the place of each "{}" in turn.
[[nodiscard]] std::string fill(std::string_view pattern, std::initializer_list<std::string> parts);

/// "a", "a and b", "a, b and c".
[[nodiscard]] std::string list(std::span<const std::string> items, std::string_view last = "and");
[[nodiscard]] std::string list(DigitSet digits, std::string_view last = "and");
[[nodiscard]] std::string list(const CellSet& cells, const Layout& layout,
                               std::string_view last = "and");
/// "row 1", "rows 1 and 5".
[[nodiscard]] std::string list(std::span<const House> houses);

[[nodiscard]] std::string symbol(Digit digit);

/// "5 in r1c2".
[[nodiscard]] std::string phrase(Candidate candidate, const Layout& layout);

/// What a step does: "r1c2 is 5", or "r1c2 and r1c3 cannot be 5; r1c4 cannot be 5 or 6".
[[nodiscard]] std::string outcome(const Step& step, const Layout& layout);

}  // namespace ninefold::wording
