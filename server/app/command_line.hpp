#pragma once

#include <variant>

#include "server/app/options.hpp"

namespace ninefold::app {

/// What to do. An exit code means that the help, the version or a usage error has been printed.
using Command = std::variant<ExitCode, ServeOptions>;

[[nodiscard]] Command read_command_line(int argc, const char* const* argv);

}  // namespace ninefold::app
