#pragma once

#include <QFont>
#include <QRectF>
#include <cstdint>
#include <vector>

#include "client/desktop/paper/booklet.hpp"

class QPainter;

/// The parts of which pages and pictures are set. Lengths are in tenths of a millimetre.
namespace ninefold::desktop {

/// One board on paper: a puzzle of a booklet, or its solution.
struct Figure {
  enum class Face : std::uint8_t { puzzle, solution };

  const PrintedPuzzle* printed = nullptr;
  Face face = Face::puzzle;
  int number = 0;  ///< From 1, or 0 for the only puzzle.
};

/// They point into the booklet.
[[nodiscard]] std::vector<Figure> figures_of(const Booklet& booklet, Figure::Face face);

inline constexpr qreal figure_caption_height = 70;
inline constexpr qreal masthead_height = 120;

/// Draws the board in black on white, whatever the theme in force.
void draw_figure(QPainter& painter, const QRectF& board, const Figure& figure);
/// Its number, variant and level, in the `figure_caption_height` above the board.
void draw_figure_caption(QPainter& painter, const QRectF& board, const Figure& figure);
/// A title and, at the right, the name of a section, over a rule. It fills the top of `area`.
void draw_masthead(QPainter& painter, const QRectF& area, const QString& title,
                   const QString& section = {});

/// A font whose letters keep their spacing at any scale.
[[nodiscard]] QFont paper_font(int height, QFont::Weight weight);

}  // namespace ninefold::desktop
