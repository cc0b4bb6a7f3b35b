#pragma once

#include <cstddef>
#include <vector>

#include "engine/formats/row.hpp"

namespace ninefold::formats {

/// Gathers rows until it is clear which grids they make. Each call returns the grids that it
/// settled, in order.
class RowBlock {
public:
  [[nodiscard]] bool empty() const { return rows_.empty(); }
  /// Null unless exactly one row is waiting.
  [[nodiscard]] const Row* only_row() const { return rows_.size() == 1 ? rows_.data() : nullptr; }

  std::vector<Entry> add(Row row);
  /// An empty line, which parts two grids or two bands of one.
  std::vector<Entry> gap();
  /// Anything else that is not a row.
  std::vector<Entry> end();

private:
  std::vector<Entry> take_first(std::size_t count);

  std::vector<Row> rows_;
  std::size_t before_gap_ = 0;  // Rows that were too few for a grid at the last empty line.
};

}  // namespace ninefold::formats
