#pragma once

#include <string_view>

namespace ninefold {

/// The release that this code belongs to, such as "1.2.0".
[[nodiscard]] std::string_view version();

}  // namespace ninefold
