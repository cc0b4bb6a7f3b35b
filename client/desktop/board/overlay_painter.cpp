#include "client/desktop/board/overlay_painter.hpp"

#include <QPainter>
#include <algorithm>
#include <ranges>
#include <string>

#include "client/desktop/board/outline.hpp"
#include "client/desktop/board/overlay_shapes.hpp"

namespace ninefold::desktop {
namespace {

CellSet union_of(const std::vector<CellSet>& areas) {
  CellSet cells;
  for (const CellSet& area : areas) {
    cells |= area;
  }
  return cells;
}

QRectF token_box(const NoteSpot& spot) {
  const double room = std::min(spot.area.width(), spot.area.height()) * 1.06;
  return square_around(spot.area.center(),
                       std::clamp(room, spot.font_size * 1.25, spot.font_size * 1.5));
}

QPointF toward(QPointF from, QPointF to, double distance) {
  const QLineF way(from, to);
  return way.pointAt(distance / way.length());
}

}  // namespace

OverlayPainter::OverlayPainter(QPainter& painter, const Scene& scene, const Theme& colours,
                               Lettering& lettering)
    : painter_(painter),
      scene_(scene),
      overlay_(scene.overlay()),
      geometry_(scene.geometry()),
      colours_(colours),
      lettering_(lettering),
      cells_(geometry_.layout().cells()),
      in_areas_(union_of(overlay_.areas)),
      in_other_areas_(union_of(overlay_.other_areas)) {}

std::optional<QColor> OverlayPainter::ground_of(Cell cell) const {
  const auto tint = [this](Role role, float share) {
    return blend(colours_.card, role_colour(role, colours_), share);
  };
  if (overlay_.faults.contains(cell)) {
    return colours_.wrong_ground;
  }
  if (overlay_.other_cells.contains(cell) || scene_.picture().marked.contains(cell)) {
    return tint(Role::second, 0.16F);
  }
  if (overlay_.cells.contains(cell)) {
    return tint(Role::pattern, 0.22F);
  }
  if (in_areas_.contains(cell)) {
    return tint(Role::pattern, 0.09F);
  }
  if (in_other_areas_.contains(cell)) {
    return tint(Role::second, 0.07F);
  }
  // The selection keeps its outline, but its tint would pass for a cell of the pattern.
  const bool argues = !(overlay_.cells | overlay_.faults | in_areas_).empty();
  return argues ? std::optional(colours_.card) : std::nullopt;
}

void OverlayPainter::draw_hatching() {
  const QBrush hatching(blend(colours_.card, role_colour(Role::second, colours_), 0.32F),
                        Qt::BDiagPattern);
  for (const Cell cell : (overlay_.other_cells - overlay_.faults) & cells_) {
    painter_.fillRect(geometry_.square(cell), hatching);
  }
}

void OverlayPainter::draw_outlines() {
  const QColor second = role_colour(Role::second, colours_);
  for (const Cell cell : scene_.picture().marked - scene_.picture().selection) {
    draw_outline({cell}, second, true);
  }
  for (const CellSet& area : overlay_.other_areas) {
    draw_outline(area, second, true);
  }
  for (const CellSet& area : overlay_.areas) {
    draw_outline(area, colours_.accent, false);
  }
  draw_outline(overlay_.faults, colours_.wrong, false);
}

void OverlayPainter::draw_outline(const CellSet& cells, const QColor& colour, bool dashed) {
  const int width = geometry_.thick() + (dashed ? 0 : geometry_.thin());
  const int inset = dashed ? (geometry_.thick() + 1) / 2 : -(geometry_.thick() / 2);
  for (const QRect& bar : outline(geometry_, cells & cells_, inset, width)) {
    for (const QRect& piece : dashed ? dashes(bar, 5 * width) : std::vector{bar}) {
      painter_.fillRect(piece, colour);
    }
  }
}

void OverlayPainter::draw_signs() {
  for (const Link& link : overlay_.links) {
    draw_link(link);
  }
  painter_.setBrush(Qt::NoBrush);
  painter_.setPen(QPen(role_colour(Role::second, colours_), stroke()));
  for (const Cell cell : overlay_.witnesses& cells_) {
    const auto [centre, radius] = anchor_of(cell);
    painter_.drawEllipse(centre, radius, radius);
  }
  painter_.setPen(QPen(colours_.wrong, stroke(), Qt::SolidLine, Qt::RoundCap));
  for (const Cell cell : overlay_.barred& cells_) {
    const auto [centre, radius] = anchor_of(cell);
    const QRectF cross = square_around(centre, radius);
    painter_.drawLine(cross.topLeft(), cross.bottomRight());
    painter_.drawLine(cross.bottomLeft(), cross.topRight());
  }
  if (overlay_.numbered) {
    draw_numbers();
  }
}

// A link bends, or it would run through the same candidate in every cell on its way.
void OverlayPainter::draw_link(const Link& link) {
  if (!cells_.contains(link.from.cell) || !cells_.contains(link.to.cell) || link.from == link.to) {
    return;
  }
  const Anchor from = anchor_of(link.from);
  const Anchor to = anchor_of(link.to);
  const QLineF way(from.centre, to.centre);
  if (way.length() < 1) {
    return;
  }
  const double pitch = geometry_.pitch();
  const bool within_cell = link.from.cell == link.to.cell;
  double swing = std::min(pitch * 0.7, pitch * 0.2 + way.length() * 0.09);
  if (overlay_.witnesses.contains(link.from.cell)) {
    swing = 0;
  } else if (way.length() < (from.radius + to.radius) * 1.7) {
    swing = (from.radius + to.radius) * 1.3;
  }
  const QPointF side = QPointF(-way.dy(), way.dx()) / way.length();
  const QRectF home = within_cell ? geometry_.square(link.from.cell) : geometry_.frame();
  const bool inward = QPointF::dotProduct(side, home.center() - way.center()) >= 0;
  const QPointF bend = way.center() + side * (inward ? swing : -swing);
  draw_arrow(painter_,
             {.from = toward(from.centre, bend, from.radius),
              .bend = bend,
              .to = toward(to.centre, bend, to.radius),
              .width = stroke() * (within_cell ? 0.7 : 1),
              .strong = link.strong},
             colours_);
}

// The lines in which the argument has a cell are numbered more boldly.
void OverlayPainter::draw_numbers() {
  const Layout& layout = geometry_.layout();
  const int size = qRound(std::min(geometry_.margin() * 0.66, geometry_.pitch() * 0.55));
  const double before = geometry_.margin() * 0.55;
  const auto write = [&](const House& line, QPointF centre) {
    const bool named = !(line.cells & scene_.involved()).empty() ||
                       std::ranges::count(overlay_.areas, line.cells) > 0 ||
                       std::ranges::count(overlay_.other_areas, line.cells) > 0;
    const std::string number = std::to_string(line.number + 1);
    const double advance = size * 0.56;
    centre.rx() -= advance * static_cast<double>(number.size() - 1) / 2;
    for (const char figure : number) {
      lettering_.add(figure, centre,
                     {.size = size,
                      .weight = named ? QFont::Bold : QFont::Normal,
                      .colour = named ? colours_.accent : colours_.quiet});
      centre.rx() += advance;
    }
  };
  for (int i = 0; i < layout.size(); ++i) {
    const QPointF middle = QRectF(geometry_.square(layout.cell_at(i, i))).center();
    write(layout.houses()[i], {geometry_.frame().left() - before, middle.y()});
    write(layout.houses()[layout.size() + i], {middle.x(), geometry_.frame().top() - before});
  }
}

bool OverlayPainter::draw_candidate(Cell cell, const NoteSpot& spot) {
  // Of several tokens for one candidate, the last counts.
  const auto tokens = overlay_.tokens | std::views::reverse;
  const auto token = std::ranges::find(tokens, Candidate{cell, spot.digit}, &Token::candidate);
  Lettering::Style style{.size = spot.font_size, .colour = colours_.quiet};
  if (token != tokens.end()) {
    draw_token(painter_, token_box(spot), token->role, colours_);
    style.weight = token->role == Role::gone ? QFont::Normal : QFont::Bold;
    style.colour = role_ink(token->role, colours_);
  } else if (!scene_.takes_notes()) {
    return false;
  } else if (overlay_.digits.contains(spot.digit)) {
    style.weight = QFont::Bold;
    style.colour = colours_.text;
  } else if (scene_.involved().contains(cell)) {
    style.colour = colours_.text;
  } else if (colours_.scheme != Scheme::contrast) {
    style.colour = blend(colours_.quiet, colours_.card, 0.2F);
  }
  lettering_.add(spot.digit.symbol(), spot.area.center(), style);
  return true;
}

OverlayPainter::Anchor OverlayPainter::anchor_of(Candidate candidate) const {
  const std::optional<NoteSpot> spot = scene_.spot_of(candidate);
  return spot ? Anchor{spot->area.center(), token_box(*spot).width() / 2}
              : anchor_of(candidate.cell);
}

OverlayPainter::Anchor OverlayPainter::anchor_of(Cell cell) const {
  const bool caged = !geometry_.layout().cages().empty();
  const double pitch = geometry_.pitch();
  const double of_digit = caged ? 0.31 : 0.38;
  return {QRectF(geometry_.interior(cell)).center() + QPointF(0, caged ? pitch * 0.04 : 0),
          pitch * (scene_.picture()[cell].digit ? of_digit : 0.2)};
}

double OverlayPainter::stroke() const {
  return std::max(1.3, geometry_.frame().width() / 300.0);
}

}  // namespace ninefold::desktop
