#pragma once

#include <QString>

#include "engine/techniques/position.hpp"

/// What can be said of a step short of its whole argument, in the user's language.
namespace ninefold::desktop {

/// "Look in row 4."
[[nodiscard]] QString where_to_look(const Step& step, const Position& position);
/// One sentence on what to look for, which names no cell and no digit.
[[nodiscard]] QString technique_gist(Technique technique);
/// "Think about 5." Empty where the digits would give the step away.
[[nodiscard]] QString digit_clue(const Step& step, const Layout& layout);

}  // namespace ninefold::desktop
