#pragma once

#include <span>
#include <vector>

#include "engine/layout.hpp"

namespace ninefold {

/// Whether the house is a box or a jigsaw piece, rather than a line.
[[nodiscard]] inline bool is_region(const House& house) {
  return house.kind == House::Kind::box || house.kind == House::Kind::piece;
}

/// What the techniques work out about a layout once, whatever digits are on it.
class Geometry {
public:
  explicit Geometry(Layout layout);

  [[nodiscard]] const Layout& layout() const { return layout_; }

  [[nodiscard]] std::span<const House> rows() const { return houses_from(0); }
  [[nodiscard]] std::span<const House> columns() const { return houses_from(layout_.size()); }
  [[nodiscard]] std::span<const House> regions() const { return houses_from(2 * layout_.size()); }

  /// The cells of one of the layout's own houses, in reading order.
  [[nodiscard]] std::span<const Cell> cells_of(const House& house) const {
    const int size = layout_.size();
    return std::span(house_cells_).subspan((&house - layout_.houses().data()) * size, size);
  }
  /// Those of `cells_of(house)` whose bits are set in `slots`.
  [[nodiscard]] CellSet cells_at(const House& house, unsigned slots) const;

private:
  [[nodiscard]] std::span<const House> houses_from(int first) const {
    return layout_.houses().subspan(first, layout_.size());
  }

  Layout layout_;
  std::vector<Cell> house_cells_;
};

}  // namespace ninefold
