#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ninefold::client {

/// Any bytes, as text that JSON can hold.
[[nodiscard]] std::string to_hex(std::string_view bytes);
[[nodiscard]] std::optional<std::string> from_hex(std::string_view hex);

}  // namespace ninefold::client
