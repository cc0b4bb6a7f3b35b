#include "server/app/process.hpp"

#include <csignal>
#include <cstdlib>

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

namespace ninefold::app {
namespace {

void raise_descriptor_limit() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) == 0) {
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
  }
}

std::filesystem::path path_in(const char* variable) {
  const char* const value = secure_getenv(variable);
  return value ? value : "";
}

}  // namespace

void prepare_process() {
  for (const int stop : {SIGTERM, SIGINT}) {
    std::signal(stop, [](int) { std::_Exit(EXIT_SUCCESS); });
  }
  std::signal(SIGPIPE, SIG_IGN);
  raise_descriptor_limit();
  spdlog::set_default_logger(spdlog::stderr_color_mt("server"));
  spdlog::set_pattern("%Y-%m-%d %H:%M:%S %^%l%$ %v");
}

Result<std::filesystem::path> default_data_folder() {
  // The XDG specification says to ignore a relative path.
  if (const auto data = path_in("XDG_DATA_HOME"); data.is_absolute()) {
    return data / "ninefold/server";
  }
  if (const auto home = path_in("HOME"); home.is_absolute()) {
    return home / ".local/share/ninefold/server";
  }
  return Error{Error::Code::unavailable,
               "HOME is not set, so name a folder for the server's data with --data."};
}

}  // namespace ninefold::app
