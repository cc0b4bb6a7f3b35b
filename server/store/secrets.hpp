#pragma once

#include <string>
#include <string_view>

#include "server/store/database.hpp"

namespace ninefold::store {

/// The server's secret of that name, which may be any bytes. If there is none yet, `candidate`
/// becomes it; servers that ask at the same moment all get the same one. Throws
/// service::StoreError.
[[nodiscard]] std::string get_or_insert_secret(Database& database, std::string_view name,
                                               std::string_view candidate);

}  // namespace ninefold::store
