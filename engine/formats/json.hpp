#pragma once

#include <string>
#include <string_view>

#include "engine/formats/entry.hpp"
#include "engine/formats/writer.hpp"

namespace ninefold::formats {

/// The puzzle of one JSON object, which starts on `line` and nests no deeper than `max_nesting`.
[[nodiscard]] Entry read_json(LineNumber line, std::string_view text);

/// One object on one line.
[[nodiscard]] std::string json_of(const Puzzle& puzzle, const Details& details);

}  // namespace ninefold::formats
