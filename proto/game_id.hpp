#pragma once

#include <string_view>

namespace ninefold::proto {

/// Whether the text can name a saved game, on the wire and as a file.
[[nodiscard]] constexpr bool is_game_id(std::string_view text) {
  return text.size() == 32 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

}  // namespace ninefold::proto
