#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/result.hpp"

// The two run-length codes that make up a Solo ID. Both give a number for each cell.

namespace ninefold::formats {

/// Numbers in decimal, with 'a' to 'z' for 1 to 26 zeros and '_' between neighbours.
[[nodiscard]] std::string encode_numbers(std::span<const int> numbers);
Result<std::vector<int>> decode_numbers(std::string_view text, int size);

/// Connected areas, as the distances between the walls that part them.
[[nodiscard]] std::string encode_areas(std::span<const int> areas, int size);
/// The areas are numbered from 0, in reading order.
Result<std::vector<int>> decode_areas(std::string_view text, int size);

}  // namespace ninefold::formats
