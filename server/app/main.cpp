#include <exception>
#include <iostream>
#include <string_view>

#include "engine/overloaded.hpp"
#include "server/app/command_line.hpp"
#include "server/app/process.hpp"
#include "server/app/serve.hpp"

namespace ninefold::app {
namespace {

ExitCode fail(std::string_view sentence) {
  std::cerr << sentence << '\n';
  return ExitCode::failed;
}

ExitCode carry_out(const Command& command) {
  return std::visit(Overloaded{[](ExitCode code) { return code; },
                               [](const ServeOptions& options) {
                                 const Result<> served = serve(options);
                                 return served ? ExitCode::done : fail(served.error().message);
                               }},
                    command);
}

}  // namespace
}  // namespace ninefold::app

int main(int argc, char** argv) {
  using namespace ninefold::app;
  try {
    prepare_process();
    return static_cast<int>(carry_out(read_command_line(argc, argv)));
  } catch (const std::exception& fault) {
    return static_cast<int>(fail(fault.what()));
  }
}
