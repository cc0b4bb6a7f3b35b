#include "client/desktop/paper/figure.hpp"

#include <QFontMetricsF>
#include <QPainter>
#include <algorithm>

#include "client/desktop/board/renderer.hpp"
#include "client/desktop/language/text.hpp"
#include "client/desktop/theme/fonts.hpp"
#include "client/desktop/theme/wording.hpp"

namespace ninefold::desktop {
namespace {

BoardPicture picture_on_paper(const Figure& figure) {
  const PrintedPuzzle& printed = *figure.printed;
  if (figure.face == Figure::Face::solution) {
    return BoardPicture::of(printed.puzzle, *printed.solution);
  }
  BoardPicture picture = BoardPicture::of(printed.puzzle);
  for (const Cell cell : printed.progress ? printed.puzzle.givens.blanks() : CellSet()) {
    const formats::CellProgress& written = printed.progress->cells[cell.index()];
    picture[cell] = {
        .digit = written.digit, .corner_notes = written.corner, .centre_notes = written.centre};
  }
  return picture;
}

/// Sets one line from the left end of its baseline, cut to `room`, and returns its width.
qreal set_line(QPainter& painter, QPointF start, qreal room, const QString& text) {
  const QFontMetricsF metrics(painter.font());
  const QString shown = metrics.elidedText(text, Qt::ElideRight, room);
  painter.drawText(start, shown);
  return metrics.horizontalAdvance(shown);
}

/// Sets one line that ends there, and returns where it starts.
qreal set_line_before(QPainter& painter, QPointF end, const QString& text) {
  const qreal start = end.x() - QFontMetricsF(painter.font()).horizontalAdvance(text);
  painter.drawText(QPointF(start, end.y()), text);
  return start;
}

/// A dot for each level, filled up to this one. Returns where they start.
qreal draw_level_dots(QPainter& painter, QPointF end, Level level) {
  constexpr qreal radius = 7.5;
  constexpr qreal pitch = 23;
  const Theme& ink = theme(Scheme::print);
  painter.setPen(QPen(ink.text, 2));
  QPointF centre = end - QPointF(radius + 1 + pitch * (all_levels.size() - 1), radius + 4);
  const qreal start = centre.x() - radius;
  for (const Level step : all_levels) {
    painter.setBrush(step <= level ? ink.text : ink.card);
    painter.drawEllipse(centre, radius, radius);
    centre.rx() += pitch;
  }
  return start;
}

}  // namespace

std::vector<Figure> figures_of(const Booklet& booklet, Figure::Face face) {
  std::vector<Figure> figures;
  int number = 0;
  for (const PrintedPuzzle& printed : booklet.puzzles) {
    number += booklet.puzzles.size() > 1 ? 1 : 0;
    if (face == Figure::Face::puzzle || printed.solution) {
      figures.push_back({&printed, face, number});
    }
  }
  return figures;
}

void draw_figure(QPainter& painter, const QRectF& board, const Figure& figure) {
  BoardPicture picture = picture_on_paper(figure);
  // Box lines are about 0.7 mm on a board of any size; a jigsaw's are heavy already.
  picture.line_weight =
      std::clamp(2100 / board.width(), 1.5, 2.5) * (picture.layout.has_boxes() ? 1 : 0.8);
  draw_board(painter, board, picture, theme(Scheme::print));
}

void draw_figure_caption(QPainter& painter, const QRectF& board, const Figure& figure) {
  constexpr qreal gap = 18;
  const Theme& ink = theme(Scheme::print);
  const qreal baseline = board.top() - 22;
  qreal left = board.left();
  qreal right = board.right();

  painter.setFont(paper_font(32, QFont::Medium));
  if (const auto level = figure.printed->level; level && figure.face == Figure::Face::puzzle) {
    right = draw_level_dots(painter, {right, baseline}, *level) - gap;
    right = set_line_before(painter, {right, baseline}, level_text(*level)) - gap;
  }
  if (figure.number > 0) {
    painter.setPen(ink.text);
    painter.setFont(paper_font(46, QFont::Bold));
    left += set_line(painter, {left, baseline}, right - left, QString::number(figure.number)) + gap;
  }
  painter.setPen(ink.quiet);
  painter.setFont(paper_font(32, QFont::Normal));
  set_line(painter, {left, baseline}, right - left,
           figure.face == Figure::Face::solution
               ? Text::tr("Solution")
               : variant_text(figure.printed->puzzle.layout.variant()));
}

void draw_masthead(QPainter& painter, const QRectF& area, const QString& title,
                   const QString& section) {
  const Theme& ink = theme(Scheme::print);
  const qreal baseline = area.top() + 52;
  painter.setPen(ink.text);
  painter.setFont(paper_font(40, QFont::Medium));
  const qreal room = set_line_before(painter, {area.right(), baseline}, section) - area.left() -
                     (section.isEmpty() ? 0 : 60);
  // A long title shrinks before it is cut.
  constexpr int largest = 64;
  const qreal natural = QFontMetricsF(paper_font(largest, QFont::Bold)).horizontalAdvance(title);
  const qreal fitting = (largest - 1) * room / std::max(natural, 1.0);
  painter.setFont(
      paper_font(static_cast<int>(std::clamp<qreal>(fitting, 32, largest)), QFont::Bold));
  set_line(painter, {area.left(), baseline}, room, title);
  painter.fillRect(QRectF(area.left(), baseline + 28, area.width(), 3), ink.text);
}

QFont paper_font(int height, QFont::Weight weight) {
  QFont font = font_for(height, weight);
  font.setHintingPreference(QFont::PreferNoHinting);
  return font;
}

}  // namespace ninefold::desktop
