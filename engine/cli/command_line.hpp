#pragma once

#include <string>
#include <variant>

#include "engine/cli/generate_command.hpp"
#include "engine/cli/read_command.hpp"
#include "engine/result.hpp"

namespace ninefold::cli {

/// The text that `--help` or `--version` asks for.
struct PrintCommand {
  std::string text;
};

using Command = std::variant<GenerateCommand, ReadCommand, PrintCommand>;

/// Fails for wrong usage.
Result<Command> parse_command_line(int argc, const char* const* argv);

}  // namespace ninefold::cli
