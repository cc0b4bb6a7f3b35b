#pragma once

#include "client/desktop/board/overlay.hpp"
#include "engine/techniques/position.hpp"

/// Singles are drawn as a beginner finds them: from the digits on the board, with no candidates.
namespace ninefold::desktop {

/// Rings a few digits that shut the house's other blanks, and crosses those out.
[[nodiscard]] Overlay hidden_single_overlay(const Step& step, const Position& position);
/// Rings one of each digit that the cell sees.
[[nodiscard]] Overlay naked_single_overlay(const Step& step, const Position& position);
/// Rings the digits that the cage already has.
[[nodiscard]] Overlay cage_remainder_overlay(const Step& step, const Position& position);

}  // namespace ninefold::desktop
