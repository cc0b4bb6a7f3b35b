#pragma once

#include <string>

#include "engine/result.hpp"

namespace ninefold::store {

/// A user's connection string, in `key=value` form, with UTF-8 asked for and time limits where it
/// has none. An error quotes no part of it, since any part of a malformed one may be the password.
Result<std::string> complete_connection_string(const std::string& given);

}  // namespace ninefold::store
