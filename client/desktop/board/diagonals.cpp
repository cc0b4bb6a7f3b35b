#include "client/desktop/board/diagonals.hpp"

#include <QPainter>
#include <algorithm>
#include <utility>

#include "client/desktop/board/overlay_shapes.hpp"

namespace ninefold::desktop {
namespace {

/// A part of a line, from and to a share of its length.
using LinePart = std::pair<double, double>;

/// It ends before it begins if the slanted line misses the box.
LinePart part_within(const QLineF& line, const QRectF& box) {
  const auto along = [](double start, double length, double low, double high) {
    return LinePart(std::minmax({(low - start) / length, (high - start) / length}));
  };
  const LinePart across = along(line.x1(), line.dx(), box.left(), box.right());
  const LinePart down = along(line.y1(), line.dy(), box.top(), box.bottom());
  return {std::max(across.first, down.first), std::min(across.second, down.second)};
}

std::vector<QRectF> writing_in(const Scene& scene, Cell cell) {
  const BoardGeometry& geometry = scene.geometry();
  std::vector<QRectF> boxes;
  if (scene.picture()[cell].digit) {
    boxes.emplace_back(QRectF(geometry.interior(cell)) - (QMarginsF() + geometry.pitch() * 0.22));
  }
  for (const NoteSpot& spot : scene.spots(cell)) {
    boxes.push_back(square_around(spot.area.center(), spot.font_size * 0.8));
  }
  return boxes;
}

// Cut by hand, since SVG as Qt writes it has no clipping.
void draw_around(QPainter& painter, const QLineF& line, const std::vector<QRectF>& boxes) {
  std::vector<LinePart> gaps{{1, 1}};
  for (const QRectF& box : boxes) {
    if (const LinePart gap = part_within(line, box); gap.first < gap.second) {
      gaps.push_back(gap);
    }
  }
  std::ranges::sort(gaps);
  double reached = 0;
  for (const auto& [from, to] : gaps) {
    if (from > reached) {
      painter.drawLine(line.pointAt(reached), line.pointAt(from));
    }
    reached = std::max(reached, to);
  }
}

}  // namespace

void draw_diagonals(QPainter& painter, const Scene& scene, const Theme& colours) {
  const BoardGeometry& geometry = scene.geometry();
  painter.setPen(QPen(blend(colours.card, colours.accent, 0.45F), geometry.thick() * 0.8,
                      Qt::SolidLine, Qt::FlatCap));
  for (const House& house : geometry.layout().houses()) {
    if (house.kind != House::Kind::diagonal) {
      continue;
    }
    const bool falling = house.cells.contains(Cell(0));
    for (const Cell cell : house.cells) {
      const QRectF box = geometry.interior(cell);
      draw_around(painter,
                  falling ? QLineF(box.topLeft(), box.bottomRight())
                          : QLineF(box.bottomLeft(), box.topRight()),
                  writing_in(scene, cell));
    }
  }
}

}  // namespace ninefold::desktop
