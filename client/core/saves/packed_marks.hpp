#pragma once

#include <cstdint>

#include "client/core/board/marks.hpp"

namespace ninefold::client {

/// A cell's marks as the one number that saved_game.proto describes.
[[nodiscard]] std::uint64_t pack(const Marks& marks);
/// Throws std::invalid_argument for a number that `pack` never gives.
[[nodiscard]] Marks unpack_marks(std::uint64_t packed);

}  // namespace ninefold::client
