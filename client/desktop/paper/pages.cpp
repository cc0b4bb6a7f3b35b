#include "client/desktop/paper/pages.hpp"

#include <QPainter>
#include <QStringList>
#include <algorithm>
#include <span>

#include "client/desktop/language/text.hpp"
#include "client/desktop/paper/figure.hpp"
#include "client/desktop/theme/theme.hpp"

namespace ninefold::desktop {
namespace {

constexpr int solutions_per_page = 6;

// In tenths of a millimetre. Pages are designed for what A4 and Letter have in common.
constexpr QSizeF least_sheet(2100, 2794);
constexpr QMarginsF sheet_margins(160, 140, 160, 130);
constexpr qreal page_foot_height = 140;
constexpr QSizeF figure_gap(110, 50);

int pages_for(std::size_t figures, int per_page) {
  return (static_cast<int>(figures) + per_page - 1) / per_page;
}

int puzzle_pages(const Booklet& booklet) {
  return std::max(1, pages_for(booklet.puzzles.size(), booklet.per_page));
}

/// Where a board goes, in reading order. The room that is left is shared out around the boards.
QRectF board_place(const QRectF& body, int per_page, int place) {
  const int across = per_page > 2 ? 2 : 1;
  const int down = per_page / across;
  const QSizeF slot((body.width() + figure_gap.width()) / across, body.height() / down);
  const qreal side = std::min(slot.width() - figure_gap.width(),
                              slot.height() - figure_gap.height() - figure_caption_height);
  const qreal spare_across = body.width() - across * side;
  const qreal gap = across > 1 ? std::max(figure_gap.width(), spare_across / 2.5) : 0;
  // A little above the middle, where the eye puts the middle.
  const qreal above = (slot.height() - side - figure_caption_height) * 0.4;
  const int line = place / across;
  return {body.left() + (spare_across - gap) / 2 + place % across * (side + gap),
          body.top() + line * slot.height() + above + figure_caption_height, side, side};
}

/// What a reader must know to solve these puzzles.
QString rules_for(std::span<const Figure> figures) {
  const auto any = [&](auto has) {
    return std::ranges::any_of(figures, [&](const Figure& figure) {
      return figure.face == Figure::Face::puzzle && has(figure.printed->puzzle.layout);
    });
  };
  QStringList rules;
  if (any([](const Layout&) { return true; })) {
    rules << Text::tr("Each row, column and boldly outlined area holds every digit once.");
  }
  if (any([](const Layout& layout) { return layout.size() == max_size; })) {
    rules << Text::tr("In the largest grids, the letters A to G are digits too.");
  }
  if (any([](const Layout& layout) { return layout.plan().diagonals; })) {
    rules << Text::tr("A marked diagonal also holds every digit once.");
  }
  if (any([](const Layout& layout) { return !layout.cages().empty(); })) {
    rules << Text::tr("The digits in a dashed cage differ, and add up to its small number.");
  }
  return rules.join(' ');
}

void draw_page_foot(QPainter& painter, const QRectF& area, const QString& rules,
                    const QString& number) {
  constexpr qreal number_room = 160;
  painter.setPen(theme(Scheme::print).quiet);
  painter.setFont(paper_font(27, QFont::Normal));
  painter.drawText(area.adjusted(0, 0, -number_room, 0),
                   Qt::AlignBottom | Qt::TextWordWrap | Qt::TextDontClip, rules);
  painter.setPen(theme(Scheme::print).text);
  painter.setFont(paper_font(30, QFont::DemiBold));
  painter.drawText(area, Qt::AlignBottom | Qt::AlignRight | Qt::TextDontClip, number);
}

}  // namespace

int page_count(const Booklet& booklet) {
  return puzzle_pages(booklet) +
         pages_for(figures_of(booklet, Figure::Face::solution).size(), solutions_per_page);
}

void draw_page(QPainter& painter, const QRectF& sheet, const Booklet& booklet, int index) {
  const bool at_back = index >= puzzle_pages(booklet);
  const int per_page = at_back ? solutions_per_page : booklet.per_page;
  const auto all = figures_of(booklet, at_back ? Figure::Face::solution : Figure::Face::puzzle);
  const auto rest =
      std::span(all).subspan((index - (at_back ? puzzle_pages(booklet) : 0)) * per_page);
  const auto figures = rest.first(std::min<std::size_t>(rest.size(), per_page));

  const qreal unit =
      std::min(sheet.width() / least_sheet.width(), sheet.height() / least_sheet.height());
  const QRectF area = QRectF(QPointF(), sheet.size() / unit) - sheet_margins;
  const QRectF body = area.adjusted(0, masthead_height, 0, -page_foot_height);
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(sheet.topLeft());
  painter.scale(unit, unit);

  draw_masthead(painter, area, booklet.heading(), at_back ? Text::tr("Solutions") : QString());
  for (int place = 0; const Figure& figure : figures) {
    const QRectF board = board_place(body, per_page, place++);
    draw_figure_caption(painter, board, figure);
    draw_figure(painter, board, figure);
  }
  draw_page_foot(painter, area, rules_for(figures),
                 page_count(booklet) > 1 ? QString::number(index + 1) : QString());
  painter.restore();
}

}  // namespace ninefold::desktop
