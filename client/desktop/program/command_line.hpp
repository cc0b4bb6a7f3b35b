#pragma once

#include <optional>
#include <string>
#include <variant>

#include "client/desktop/theme/appearance.hpp"

namespace ninefold::desktop {

struct CommandLine {
  std::string link;
  std::string name;
  std::optional<Appearance> appearance;
};

/// What to do or, once help, the version or a usage error has been printed, the exit code.
[[nodiscard]] std::variant<CommandLine, int> read_command_line(int argc, char** argv);

}  // namespace ninefold::desktop
