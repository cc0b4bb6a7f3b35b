#pragma once

#include "client/core/memory/memory.hpp"

namespace ninefold::client {

/// A token that is in the keyring is not written.
[[nodiscard]] DocumentFormat<Remembered> memory_format();

}  // namespace ninefold::client
