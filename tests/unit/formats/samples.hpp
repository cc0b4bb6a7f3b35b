#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/formats/entry.hpp"

namespace ninefold::formats {

inline const std::string first =
    "93.1....2...8925..1.5.3.7.85..72.....4....6577.1..5............6.....92..573..18.";
inline const std::string first_solved =
    "938157462476892513125634798569723841342981657781465239894216375613578924257349186";
inline const std::string second =
    "2..9.......1.7.325..3..519.12.7..946....96....36.....8.1..2.48....45...97.43..6..";
inline const std::string small = "4.3..341321....3";
inline const std::string middling = "....4.4.1..6564..23.26541.......3.61";
inline const std::string large =
    ".5F.9...6..3.E.4....G25.1.7A6F....6...B.4.2F..7.7.B.A...5D8EC..1.E..38AD2.961...6BAG.9..34E..2"
    "D7.D.9.7.4..CB..F....FB.E.A8.73..CB7..43......GD8E8....G2........B.A..CBF8..5.73.2..1..A..C.G8"
    "F4.9.9..E.6A.34C...8A837FC.9B.15462.C..6843.D2..97E..G.B.1D..A.95C3.";

[[nodiscard]] std::vector<Entry> entries_in(std::string_view text);
/// For each entry, its givens as a line or else its error.
[[nodiscard]] std::vector<std::string> found_in(std::string_view text);
/// Fails the test unless the text is exactly one puzzle.
[[nodiscard]] Puzzle puzzle_in(std::string_view text);

/// Repeats `pattern` until the cells of `line` are used up, with a cell for each '%', the count of
/// repeats for '$', and `blank` for each blank.
[[nodiscard]] std::string laid_out(std::string_view line, std::string_view pattern,
                                   std::string_view blank = ".");
[[nodiscard]] std::string replaced(std::string text, std::string_view from, std::string_view to);
[[nodiscard]] std::string repeated(std::string_view text, int times);

/// Nine lines of nine symbols.
[[nodiscard]] std::string rows_of(std::string_view line, std::string_view blank = ".");
/// Nine rows that each follow `row`, with `border` between the bands.
[[nodiscard]] std::string banded(std::string_view line, std::string_view row,
                                 std::string_view border, std::string_view blank = ".");

}  // namespace ninefold::formats
