#pragma once

#include <string_view>
#include <vector>

#include "engine/formats/entry.hpp"

namespace ninefold::formats {

/// The puzzles whose givens, or whose Solo IDs, the web addresses in a plain line carry, and then
/// any other that stands beside them. Nothing is fetched.
[[nodiscard]] std::vector<Entry> find_puzzles_among_web_links(LineNumber line,
                                                              std::string_view text);

}  // namespace ninefold::formats
