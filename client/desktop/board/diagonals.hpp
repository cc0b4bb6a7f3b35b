#pragma once

#include "client/desktop/board/scene.hpp"
#include "client/desktop/theme/theme.hpp"

class QPainter;

namespace ninefold::desktop {

/// Draws the diagonals of a layout that has them. They stop short of digits and notes, which would
/// otherwise look struck through.
void draw_diagonals(QPainter& painter, const Scene& scene, const Theme& colours);

}  // namespace ninefold::desktop
