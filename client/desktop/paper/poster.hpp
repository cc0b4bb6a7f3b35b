#pragma once

#include <QSize>

#include "client/desktop/paper/booklet.hpp"

class QPainter;

/// A booklet as one picture: its puzzles and then its solutions, in rows. One board without a title
/// stands alone, with no words, to be placed in someone else's page.
namespace ninefold::desktop {

inline constexpr int most_poster_puzzles = 12;

/// In pixels, at which a board is 1200 across. The booklet has a puzzle.
[[nodiscard]] QSize poster_size(const Booklet& booklet);
void draw_poster(QPainter& painter, const Booklet& booklet);

}  // namespace ninefold::desktop
