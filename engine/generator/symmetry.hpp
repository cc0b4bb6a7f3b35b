#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/cell.hpp"

namespace ninefold {

/// The pattern that a puzzle's givens make. `mirror` swaps left and right, `flip` top and bottom,
/// and `diagonal` rows and columns.
enum class Symmetry : std::uint8_t { none, rotate180, rotate90, mirror, flip, diagonal };

inline constexpr std::array all_symmetries{Symmetry::none,     Symmetry::rotate180,
                                           Symmetry::rotate90, Symmetry::mirror,
                                           Symmetry::flip,     Symmetry::diagonal};

[[nodiscard]] std::string_view name(Symmetry symmetry);

/// Where the symmetry takes a cell.
[[nodiscard]] Cell image(Cell cell, Symmetry symmetry, int size);

/// The sets of cells that the symmetry makes all givens or all blanks, in reading order.
[[nodiscard]] std::vector<CellSet> orbits(Symmetry symmetry, int size);

}  // namespace ninefold
