#pragma once

#include <string>
#include <string_view>

namespace ninefold::formats {

/// A plain line with its cells in the usual symbols: rare blanks, NA and 5.0e+00 are replaced, and
/// a row's label and a sentence's full stop are gone.
[[nodiscard]] std::string respelled(std::string_view line);

}  // namespace ninefold::formats
