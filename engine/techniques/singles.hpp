#pragma once

#include "engine/techniques/position.hpp"

namespace ninefold {

/// The cells that a single would fill now. A cell may be in several of the sets.
struct OpenSingles {
  CellSet last_in_house;
  CellSet in_region;  ///< Hidden in a box or a piece.
  CellSet in_line;    ///< Hidden in a row, a column or a diagonal.
  CellSet naked;
};

[[nodiscard]] OpenSingles open_singles(const Position& position);

/// Places hidden singles until none is left, without making steps of them. Returns whether there
/// were any.
bool place_hidden_singles(Position& position);

}  // namespace ninefold
