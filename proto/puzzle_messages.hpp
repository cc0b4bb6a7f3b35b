#pragma once

#include <string>
#include <string_view>

#include "engine/kind.hpp"
#include "engine/puzzle.hpp"
#include "engine/result.hpp"
#include "proto/puzzle.pb.h"

/// The engine's values to and from the wire. What comes from the wire is checked.
namespace ninefold::proto {

[[nodiscard]] wire::Level to_wire(Level level);
[[nodiscard]] wire::PuzzleKind to_wire(PuzzleKind kind);
[[nodiscard]] wire::Puzzle to_wire(const Puzzle& puzzle);
[[nodiscard]] std::string to_wire(const Grid& grid);
[[nodiscard]] std::string to_wire(const CellSet& cells);

Result<Level> level_from(wire::Level level);
Result<PuzzleKind> kind_from(const wire::PuzzleKind& kind);
Result<Puzzle> puzzle_from(const wire::Puzzle& puzzle);
/// `size` is one of `all_sizes`.
Result<Grid> grid_from(std::string_view bytes, int size);
/// Bits past the largest grid are ignored.
[[nodiscard]] CellSet cells_from(std::string_view bytes);

}  // namespace ninefold::proto
