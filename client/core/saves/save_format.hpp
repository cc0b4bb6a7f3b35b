#pragma once

#include <string>
#include <string_view>

#include "client/core/saves/save.hpp"
#include "engine/result.hpp"

namespace ninefold::client {

/// The bytes of a save, as docs/saving.md describes them. To stay within proto::max_save_size, it
/// leaves out the steps of undo and redo that lie furthest from the present.
[[nodiscard]] std::string encode_save(const Save& save);

/// Fails with `unsupported` for a later version, and with `invalid` for damage.
Result<Save> decode_save(std::string_view bytes);

}  // namespace ninefold::client
