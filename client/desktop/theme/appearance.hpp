#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ninefold::desktop {

/// The player's choice of theme.
enum class Appearance : std::uint8_t { system, light, dark, contrast };

/// The words for flags and files, in the order of the enumeration.
inline constexpr std::array<std::string_view, 4> appearance_names{"system", "light", "dark",
                                                                  "contrast"};

[[nodiscard]] std::optional<Appearance> appearance_named(std::string_view word);

}  // namespace ninefold::desktop
