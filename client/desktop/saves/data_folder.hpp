#pragma once

#include <filesystem>

namespace ninefold::desktop {

/// Where `ninefold` keeps games, statistics and lessons: `ninefold` under $XDG_DATA_HOME. It is
/// made when it is first written to.
[[nodiscard]] std::filesystem::path standard_data_folder();

}  // namespace ninefold::desktop
