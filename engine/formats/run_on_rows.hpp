#pragma once

#include <string_view>
#include <vector>

namespace ninefold::formats {

/// The rows of a grid that is written on one plain line: a MATLAB matrix, nested tuples, or rows of
/// symbols with commas between. None for any other line.
[[nodiscard]] std::vector<std::string_view> run_on_rows(std::string_view text);

}  // namespace ninefold::formats
