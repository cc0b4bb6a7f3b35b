#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/formats/entry.hpp"

// The game IDs of Solo, from Simon Tatham's Portable Puzzle Collection, such as "2x2:a1d2b3d3a".

namespace ninefold::formats {

/// The puzzle of the game ID in a plain line, if it has one.
[[nodiscard]] std::optional<Entry> find_solo_id(LineNumber line, std::string_view text);

/// Fails for rules that Solo cannot express: a piece or cage in parts, or a cell in no cage.
Result<std::string> solo_id(const Puzzle& puzzle);

}  // namespace ninefold::formats
