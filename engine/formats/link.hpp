#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "engine/formats/progress.hpp"
#include "engine/puzzle.hpp"
#include "engine/result.hpp"

// Links of the form ninefold://puzzle/DATA. docs/formats.md gives the layout of DATA.

namespace ninefold::formats {

inline constexpr std::string_view link_scheme = "ninefold:";
/// The characters of DATA, which are those of base64url.
inline constexpr std::string_view link_alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// What a link holds.
struct Linked {
  Puzzle puzzle;
  std::optional<Progress> progress;
};

[[nodiscard]] std::string link_to(const Puzzle& puzzle,
                                  const std::optional<Progress>& progress = std::nullopt);

/// Reads the link that `text` starts with. A link that was cut short or changed fails: it never
/// gives another puzzle.
Result<Linked> read_link(std::string_view text);

/// The start of the link that `text` starts with, up to the first character that no link has, and
/// no further than the link says that it goes.
[[nodiscard]] std::string_view link_at(std::string_view text);
/// At least how many more characters a link needs to be as long as it says that it is.
[[nodiscard]] std::size_t missing_from_link(std::string_view link);

}  // namespace ninefold::formats
