#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "proto/invite.hpp"
#include "server/net/origins.hpp"

namespace ninefold::app {

enum class ExitCode : std::uint8_t { done = 0, failed = 1, wrong_usage = 2 };

struct ServeOptions {
  std::optional<std::filesystem::path> data;
  std::optional<std::string> database;
  proto::Address listen{.host = "::"};
  std::optional<proto::Address> public_address;  ///< Port 0 stands for the listening port.
  net::Origins origins;
  std::string name = "Ninefold";
};

}  // namespace ninefold::app
