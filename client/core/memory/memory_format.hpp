#pragma once

#include <string>
#include <string_view>

#include "client/core/memory/memory.hpp"

namespace ninefold::client {

/// JSON, with the version of its format.
[[nodiscard]] std::string to_text(const Remembered& remembered);

/// Fails with `unsupported` for a later version, and with `invalid` for damage.
Result<Remembered> remembered_from(std::string_view text);

}  // namespace ninefold::client
