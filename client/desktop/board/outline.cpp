#include "client/desktop/board/outline.hpp"

#include <algorithm>
#include <array>

namespace ninefold::desktop {
namespace {

/// One of a cell's four sides.
struct Side {
  QPoint outward;
  QPoint along;  ///< Right or down.
};

constexpr std::array<Side, 4> cell_sides{{{.outward = {0, -1}, .along = {1, 0}},
                                          {.outward = {0, 1}, .along = {1, 0}},
                                          {.outward = {-1, 0}, .along = {0, 1}},
                                          {.outward = {1, 0}, .along = {0, 1}}}};

QRect mirrored(const QRect& rect) {
  return {rect.y(), rect.x(), rect.height(), rect.width()};
}

class Tracer {
public:
  Tracer(const BoardGeometry& geometry, const CellSet& cells, int inset, int width)
      : geometry_(geometry),
        cells_(cells),
        inset_(inset),
        width_(width),
        odd_((inset < 0 ? width : geometry.thin()) % 2) {}

  [[nodiscard]] bool starts_bar(Cell cell, Side side) const {
    return !inside(cell, side.outward) && !continues(cell, side, -side.along);
  }

  [[nodiscard]] QRect bar_from(Cell first, Side side) const {
    Cell last = first;
    while (continues(last, side, side.along)) {
      last = *neighbour(geometry_.layout(), last, side.along);
    }
    // Worked out as if it ran across.
    const bool across = side.along.x() != 0;
    const QRect span = geometry_.square(first) | geometry_.square(last);
    QRect bar = (across ? span : mirrored(span)).adjusted(0, 0, odd_, odd_);
    bar.adjust(shortening(first, -side.along), inset_, -shortening(last, side.along), -inset_);
    if (side.outward.x() + side.outward.y() < 0) {
      bar.setHeight(width_);
    } else {
      bar.setTop(bar.bottom() + 1 - width_);
    }
    return across ? bar : mirrored(bar);
  }

private:
  [[nodiscard]] bool inside(Cell cell, QPoint step) const {
    const auto other = neighbour(geometry_.layout(), cell, step);
    return other && cells_.contains(*other);
  }

  [[nodiscard]] bool continues(Cell cell, Side side, QPoint step) const {
    return inside(cell, step) && !inside(cell, step + side.outward);
  }

  /// At an inner corner, a bar reaches into the next cell to meet the bar that it turns into.
  [[nodiscard]] int shortening(Cell end, QPoint step) const {
    return inside(end, step) ? odd_ - inset_ - width_ : inset_;
  }

  const BoardGeometry& geometry_;
  const CellSet& cells_;
  int inset_;
  int width_;
  int odd_;  ///< A grid line of odd width has its odd pixel after the edge that it lies on.
};

}  // namespace

std::vector<QRect> outline(const BoardGeometry& geometry, const CellSet& cells, int inset,
                           int width) {
  const Tracer tracer(geometry, cells, inset, width);
  std::vector<QRect> bars;
  for (const Cell cell : cells) {
    for (const Side side : cell_sides) {
      if (tracer.starts_bar(cell, side)) {
        bars.push_back(tracer.bar_from(cell, side));
      }
    }
  }
  return bars;
}

std::vector<QRect> dashes(const QRect& bar, int period) {
  const bool across = bar.width() >= bar.height();
  const QRect whole = across ? bar : mirrored(bar);
  const int gap = std::max(1, period * 2 / 5);
  const int length = whole.width() + gap;
  const int count = std::max(1, (length + period / 2) / period);

  std::vector<QRect> pieces;
  pieces.reserve(count);
  for (int i = 0; i < count; ++i) {
    const int from = length * i / count;
    const int to = length * (i + 1) / count - gap;
    const QRect dash(whole.x() + from, whole.y(), to - from, whole.height());
    pieces.push_back(across ? dash : mirrored(dash));
  }
  return pieces;
}

}  // namespace ninefold::desktop
