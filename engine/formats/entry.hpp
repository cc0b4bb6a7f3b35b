#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/formats/progress.hpp"
#include "engine/puzzle.hpp"
#include "engine/result.hpp"

namespace ninefold::formats {

/// The most text that one puzzle may take. A list of puzzles may be any length.
inline constexpr std::size_t max_puzzle_bytes = std::size_t{1} << 20;
/// How deep brackets or XML elements may nest.
inline constexpr int max_nesting = 32;

/// Counts from 1.
using LineNumber = std::int64_t;

/// One puzzle of a text, or the reason that it cannot be read. The reason names its line, and holds
/// no control character, whatever the text held.
struct Entry {
  /// Where the puzzle starts. 0 for a fault of the whole text, which stands for no puzzle.
  LineNumber line = 0;
  Result<Puzzle> puzzle;
  std::optional<Progress> progress = std::nullopt;  ///< From a link that has it.
  /// The number of cells on the line, if that is its fault.
  std::optional<std::size_t> miscount = std::nullopt;
};

/// An error that says "line 3: " before `cause`.
[[nodiscard]] Entry fault_at(LineNumber line, std::string_view cause);
/// The puzzle, or its error with the line put before it.
[[nodiscard]] Entry entry_at(LineNumber line, Result<Puzzle> puzzle);

/// An error in the input, with no line yet.
[[nodiscard]] Error malformed(std::string cause);

}  // namespace ninefold::formats
