#pragma once

#include <QString>
#include <span>

#include "engine/techniques/step.hpp"

/// The engine's reasoning, in the user's language.
namespace ninefold::desktop {

/// The step's whole argument.
[[nodiscard]] QString explanation(const Step& step, const Layout& layout);
/// "Naked pair".
[[nodiscard]] QString technique_text(Technique technique);
/// "r4c7".
[[nodiscard]] QString cell_text(Cell cell, const Layout& layout);
/// "r4c7, r4c8 and r5c1".
[[nodiscard]] QString cells_text(const CellSet& cells, const Layout& layout);
/// "row 1" or "rows 1 and 5", in the form that follows "in".
[[nodiscard]] QString houses_text(std::span<const House> houses, const Layout& layout);

}  // namespace ninefold::desktop
