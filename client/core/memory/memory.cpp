#include "client/core/memory/memory.hpp"

#include <algorithm>
#include <utility>

#include "client/core/memory/memory_format.hpp"
#include "client/core/memory/private_files.hpp"

namespace ninefold::client {

const KnownServer* Remembered::find(std::string_view pin) const {
  const auto found = std::ranges::find(servers, pin, &KnownServer::pin);
  return found == servers.end() ? nullptr : &*found;
}

void Remembered::use(KnownServer server) {
  std::erase_if(servers, [&](const KnownServer& known) { return known.pin == server.pin; });
  servers.insert(servers.begin(), std::move(server));
}

Result<Memory> Memory::standard() {
  const auto home = private_files::state_home();
  if (!home) {
    return home.error();
  }
  return Memory(*home / "ninefold");
}

Memory::Memory(const std::filesystem::path& folder)
    : Document(folder / "servers.json", memory_format()) {}

}  // namespace ninefold::client
