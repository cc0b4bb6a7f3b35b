#pragma once

#include "client/desktop/board/picture.hpp"

/// Puzzles that cost nothing to make. They need not be unique, only drawn and played.
namespace ninefold::desktop::samples {

/// A full grid that obeys the usual boxes. Its first row counts up from 1.
[[nodiscard]] Grid solution(int size);
/// The jigsaw's pieces are staggered, and the Killer's cages have one to four cells.
[[nodiscard]] Layout layout(int size, Variant variant);
/// The cells of `solution` whose row and column add up to a multiple of three are given.
[[nodiscard]] Puzzle puzzle(int size = 9, Variant variant = Variant::classic);

}  // namespace ninefold::desktop::samples
