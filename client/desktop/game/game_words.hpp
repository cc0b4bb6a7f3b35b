#pragma once

#include <QString>
#include <optional>

#include "engine/layout.hpp"

/// How the pages for playing alone name and explain a kind of puzzle.
namespace ninefold::desktop {

/// "Hard". Unlike a race, a game may be `beyond`.
[[nodiscard]] QString level_name(Level level);
[[nodiscard]] QString variant_name(Variant variant);
/// "Hard · 9×9", "Killer · Hard · 9×9", or "9×9" alone for a classic puzzle with no level.
[[nodiscard]] QString game_title(const Layout& layout, std::optional<Level> level);

/// A sentence on the reasoning that the level takes.
[[nodiscard]] QString level_gist(Level level);
/// The variant's rules, in a sentence or two.
[[nodiscard]] QString variant_gist(Variant variant);

}  // namespace ninefold::desktop
