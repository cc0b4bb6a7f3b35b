#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/formats/entry.hpp"

namespace ninefold::formats {

/// The puzzle whose givens, or whose Solo ID, a web address in a plain line carries. Nothing is
/// fetched.
[[nodiscard]] std::optional<Entry> find_puzzle_in_web_link(LineNumber line, std::string_view text);

/// The rest of the line.
[[nodiscard]] std::string without_web_links(std::string_view text);

}  // namespace ninefold::formats
