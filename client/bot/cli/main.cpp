#include <exception>
#include <iostream>

#include "client/bot/cli/commands.hpp"
#include "client/bot/cli/system.hpp"
#include "client/bot/cli/text.hpp"
#include "engine/overloaded.hpp"

namespace ninefold::bot {
namespace {

ExitCode complain(std::string_view sentence) {
  std::cerr << printable(sentence) << '\n';
  return ExitCode::failed;
}

ExitCode conclude(const Result<>& outcome) {
  if (!outcome) {
    return complain(outcome.error().message);
  }
  return std::cout.flush() ? ExitCode::done : complain("Cannot write to standard output.");
}

ExitCode obey(int argc, const char* const* argv) {
  const auto command = read_command_line(argc, argv);
  if (!command) {
    return complain(command.error().message);
  }
  return std::visit(Overloaded{[](ExitCode code) { return code; },
                               [](const auto& options) { return conclude(run(options)); }},
                    *command);
}

}  // namespace
}  // namespace ninefold::bot

int main(int argc, char** argv) {
  try {
    ninefold::bot::system::end_on_closed_pipe();
    return static_cast<int>(ninefold::bot::obey(argc, argv));
  } catch (const std::exception& fault) {
    return static_cast<int>(ninefold::bot::complain(fault.what()));
  }
}
