#include "client/desktop/board/note_spots.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace ninefold::desktop {
namespace {

constexpr int smallest_readable_font = 9;
constexpr int smallest_candidate_font = 7;
constexpr int smallest_ringed_font = 11;
/// The room that a symbol needs, as shares of its font's size.
constexpr double symbol_height = 0.92;
constexpr double digit_width = 0.66;
constexpr double letter_width = 0.76;
/// Between centre notes, where there is room for it.
constexpr double air = 0.16;

int rows_for(int count, int columns) {
  return (count + columns - 1) / columns;
}

class NoteSetter {
public:
  NoteSetter(const BoardGeometry& geometry, Cell cell)
      : layout_(geometry.layout()),
        area_(geometry.note_area(cell)),
        symbol_width_(layout_.size() > 9 ? letter_width : digit_width),
        largest_font_(std::max(geometry.pitch() * 0.22,
                               std::min(geometry.pitch() * 0.28, 12.0 * geometry.thin()))) {}

  [[nodiscard]] int font_in_fixed_places() const {
    return font_for(layout_.box_width(), layout_.box_height());
  }

  [[nodiscard]] std::vector<NoteSpot> in_fixed_places(DigitSet notes) const {
    const int columns = layout_.box_width();
    const int rows = layout_.box_height();
    const QSizeF size(area_.width() / columns, area_.height() / rows);
    std::vector<NoteSpot> spots;
    for (const Digit digit : notes) {
      const int row = digit.index() / columns;
      const QPointF offset(size.width() * (digit.index() % columns), size.height() * row);
      spots.push_back({.digit = digit,
                       .area = QRectF(area_.topLeft() + offset, size),
                       .font_size = font_for(columns, rows)});
    }
    return spots;
  }

  /// With no gaps between them, in spots as square as they can be.
  [[nodiscard]] std::vector<NoteSpot> in_block(DigitSet digits) const {
    const auto side_with = [&](int columns) {
      return std::min(area_.width() / columns, area_.height() / rows_for(digits.size(), columns));
    };
    const int columns = std::ranges::max(std::views::iota(1, digits.size() + 1), {}, side_with);
    const int rows = rows_for(digits.size(), columns);
    const QSizeF size(area_.width() / columns, area_.height() / rows);
    std::vector<NoteSpot> spots;
    for (int i = 0; const Digit digit : digits) {
      const int row = i / columns;
      const QPointF offset(size.width() * (i++ % columns), size.height() * row);
      spots.push_back({.digit = digit,
                       .area = QRectF(area_.topLeft() + offset, size),
                       .font_size = font_for(columns, rows)});
    }
    return spots;
  }

  /// Centre notes fill the middle rows, and corner notes the rows above and below them.
  [[nodiscard]] std::vector<NoteSpot> in_rows(DigitSet corner, DigitSet centre) const {
    const int columns = best_columns(corner.size(), centre.size());
    const int centre_rows = rows_for(centre.size(), columns);
    const int rows = rows_needed(corner.size(), centre.size(), columns);
    const int font = font_for(columns, rows);
    const int first_centre_row = (rows - centre_rows + 1) / 2;
    const double share = area_.height() / rows;
    const double height = corner.empty() || centre.empty() ? std::min(share, font * 1.1) : share;
    const double top = corner.empty() ? area_.center().y() - height * rows / 2 : area_.top();

    std::vector<NoteSpot> spots;
    for (int i = 0; const Digit digit : corner) {
      const int row = i / columns + (i / columns >= first_centre_row ? centre_rows : 0);
      const double width = area_.width() / columns;
      const QRectF area(area_.left() + width * (i++ % columns), top + height * row, width, height);
      spots.push_back({.digit = digit, .area = area, .font_size = font});
    }
    const int per_row = centre.empty() ? 0 : rows_for(centre.size(), centre_rows);
    for (int i = 0; const Digit digit : centre) {
      const int row = i / per_row;
      const int in_row = std::min(per_row, centre.size() - row * per_row);
      const double width =
          std::min(std::ceil(font * (symbol_width_ + air)), area_.width() / per_row);
      const QRectF area(area_.center().x() + width * (i++ % per_row - in_row / 2.0),
                        top + height * (first_centre_row + row), width, height);
      spots.push_back({.digit = digit, .centre = true, .area = area, .font_size = font});
    }
    return spots;
  }

private:
  [[nodiscard]] int font_for(int columns, int rows) const {
    const double fitting =
        std::min(area_.width() / columns / symbol_width_, area_.height() / rows / symbol_height);
    return std::max(1, static_cast<int>(std::min(fitting, largest_font_)));
  }

  static int rows_needed(int corner, int centre, int columns) {
    const int corner_rows = rows_for(corner, columns);
    // An empty row below keeps the centre notes in the centre.
    return rows_for(centre, columns) + (centre > 0 && corner_rows == 1 ? 2 : corner_rows);
  }

  /// The widest of the arrangements that allow the largest font.
  [[nodiscard]] int best_columns(int corner, int centre) const {
    int best = 1;
    int best_font = 0;
    for (int columns = 1; columns <= max_size; ++columns) {
      const int font = font_for(columns, rows_needed(corner, centre, columns));
      if (font >= best_font) {
        best = columns;
        best_font = font;
      }
    }
    return best;
  }

  const Layout& layout_;
  QRectF area_;
  double symbol_width_;
  double largest_font_;
};

std::vector<NoteSpot> candidate_spots(const NoteSetter& setter, DigitSet candidates,
                                      int smallest_font) {
  return candidates.empty() || setter.font_in_fixed_places() >= smallest_font
             ? setter.in_fixed_places(candidates)
             : setter.in_block(candidates);
}

}  // namespace

std::vector<NoteSpot> note_spots(const BoardGeometry& geometry, Cell cell,
                                 const CellPicture& content) {
  if (content.digit || (content.corner_notes | content.centre_notes | content.candidates).empty()) {
    return {};
  }
  const NoteSetter setter(geometry, cell);
  if (!content.candidates.empty()) {
    return candidate_spots(setter, content.candidates, smallest_candidate_font);
  }
  if (content.centre_notes.empty() && setter.font_in_fixed_places() >= smallest_readable_font) {
    return setter.in_fixed_places(content.corner_notes);
  }
  return setter.in_rows(content.corner_notes, content.centre_notes);
}

std::vector<NoteSpot> roomy_spots(const BoardGeometry& geometry, Cell cell, DigitSet candidates) {
  return candidate_spots(NoteSetter(geometry, cell), candidates, smallest_ringed_font);
}

}  // namespace ninefold::desktop
