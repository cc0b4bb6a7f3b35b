#pragma once

#include <filesystem>

#include "client/core/enter/sketch.hpp"
#include "client/core/memory/document.hpp"

namespace ninefold::client {

/// Where a puzzle that is half typed waits for the next start.
[[nodiscard]] Document<Sketch> sketch_in(const std::filesystem::path& data_folder);

}  // namespace ninefold::client
