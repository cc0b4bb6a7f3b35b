#include <QApplication>
#include <QScreen>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <utility>

#include "client/desktop/program/command_line.hpp"
#include "client/desktop/program/display.hpp"
#include "client/desktop/window/window.hpp"

namespace ninefold::desktop {
namespace {

int run(const CommandLine& command, char** argv) {
  Launch launch{.guest_name = command.name};
  if (!command.link.empty()) {
    const auto destination = destination_of(command.link, Given::typed);
    if (!destination) {
      std::cerr << destination.error().message << '\n';
      return EXIT_FAILURE;
    }
    launch.destination = *destination;
  }

  // Qt would read flags of its own from the rest, such as -name.
  int only_the_program = 1;
  const auto application = open_display(only_the_program, argv);
  QApplication::setStyle("Fusion");
  Storage storage(client::Memory::standard(), Storage::standard_settings_file());
  if (command.appearance) {
    storage.override_appearance(*command.appearance);
  }
  Window window(storage, std::move(launch));
  window.resize(window.size().boundedTo(window.screen()->availableSize()));
  window.show();
  return QApplication::exec();
}

}  // namespace
}  // namespace ninefold::desktop

int main(int argc, char** argv) {
  using namespace ninefold::desktop;
  try {
    const auto command = read_command_line(argc, argv);
    const int* exit_code = std::get_if<int>(&command);
    return exit_code ? *exit_code : run(std::get<CommandLine>(command), argv);
  } catch (const std::exception& fault) {
    std::cerr << fault.what() << '\n';
    return EXIT_FAILURE;
  }
}
