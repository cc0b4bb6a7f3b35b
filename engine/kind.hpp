#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ninefold {

enum class Variant : std::uint8_t { classic, x, jigsaw, killer };

/// The hardest reasoning that a puzzle needs. `beyond` is a grade only: no known technique
/// finishes the puzzle.
enum class Level : std::uint8_t { easy, medium, hard, expert, master, beyond };

inline constexpr std::array all_sizes{4, 6, 9, 16};
inline constexpr std::array all_variants{Variant::classic, Variant::x, Variant::jigsaw,
                                         Variant::killer};
/// The levels that a player can ask for.
inline constexpr std::array all_levels{Level::easy, Level::medium, Level::hard, Level::expert,
                                       Level::master};

/// What a player chooses about a puzzle.
struct PuzzleKind {
  int size = 9;
  Variant variant = Variant::classic;
  Level level = Level::medium;

  friend auto operator<=>(const PuzzleKind&, const PuzzleKind&) = default;
};

/// The lower-case word used in flags, files and the database.
[[nodiscard]] std::string_view name(Variant variant);
[[nodiscard]] std::string_view name(Level level);

[[nodiscard]] std::optional<Variant> variant_named(std::string_view word);
/// One of `all_levels`.
[[nodiscard]] std::optional<Level> level_named(std::string_view word);

}  // namespace ninefold
