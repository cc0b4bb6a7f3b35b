#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/result.hpp"

namespace ninefold::store {

/// Where PostgreSQL's programs may be: Debian's folders, newest first, then those on PATH.
[[nodiscard]] std::vector<std::filesystem::path> usual_program_folders();

/// The first of `folders` with an `initdb` and a `postgres` that can run a cluster of
/// `major_version`, or with no version given, can make a new one.
Result<std::filesystem::path> find_programs(std::span<const std::filesystem::path> folders,
                                            const std::optional<std::string>& major_version);

}  // namespace ninefold::store
