#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/puzzle.hpp"
#include "engine/result.hpp"

namespace ninefold::formats {

enum class Format : std::uint8_t { line, grid, sdk, csv, json, tatham, link };

inline constexpr std::array all_formats{Format::line, Format::grid,   Format::sdk, Format::csv,
                                        Format::json, Format::tatham, Format::link};

/// The word used in flags.
[[nodiscard]] std::string_view name(Format format);

/// What is written when nobody chose: a line, or JSON for a variant.
[[nodiscard]] Format default_format(Variant variant);
/// Fails, naming the formats that can, if `format` cannot hold the rules of `variant`.
Result<> check_holds(Format format, Variant variant);

/// What else is known of a puzzle. Only JSON has a place for it.
struct Details {
  std::optional<Grid> solution;
  std::optional<Level> level;
  std::optional<std::string> seed;
};

/// The puzzle as text that ends in a newline, and that a Reader turns back into it.
Result<std::string> write(const Puzzle& puzzle, Format format, const Details& details = {});
/// What goes between two puzzles of one file: an empty line, if each takes several lines.
[[nodiscard]] std::string_view separator(Format format);

}  // namespace ninefold::formats
