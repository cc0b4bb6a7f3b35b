#pragma once

#include <filesystem>

#include "engine/result.hpp"

/// What the program asks of the operating system, apart from sockets and storage.
namespace ninefold::app {

/// Sends the log to standard error, ignores SIGPIPE, and allows as many descriptors as the system
/// will. SIGTERM and SIGINT then exit at once with 0, until the event loop holds them.
void prepare_process();

/// `ninefold/server` under $XDG_DATA_HOME, or under ~/.local/share.
Result<std::filesystem::path> default_data_folder();

}  // namespace ninefold::app
