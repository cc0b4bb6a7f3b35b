#pragma once

#include <QRectF>

#include "client/desktop/board/overlay.hpp"
#include "client/desktop/board/picture.hpp"
#include "client/desktop/theme/theme.hpp"

class QPainter;

namespace ninefold::desktop {

/// Draws the largest square board that fits in `area`, on any paint device. The painter may be
/// moved and scaled, but not turned: lines land on whole pixels of the device.
void draw_board(QPainter& painter, const QRectF& area, const BoardPicture& picture,
                const Theme& colours, const Overlay& overlay = {});

/// The tint of one of the player's cell colours, which count from 1.
[[nodiscard]] QColor cell_colour(int colour, const Theme& colours);

}  // namespace ninefold::desktop
