#pragma once

#include <QString>

#include "engine/techniques/position.hpp"

/// A step in the user's language, from the least that can be said of it to the most.
namespace ninefold::desktop {

/// "Look at row 4."
[[nodiscard]] QString where_to_look(const Step& step, const Position& position);
/// "X-wing".
[[nodiscard]] QString technique_title(Technique technique);
/// One sentence on what to look for, which names no cell and no digit.
[[nodiscard]] QString technique_gist(Technique technique);
/// The whole argument.
[[nodiscard]] QString reasoning_of(const Step& step, const Layout& layout);

}  // namespace ninefold::desktop
