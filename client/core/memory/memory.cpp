#include "client/core/memory/memory.hpp"

#include <algorithm>
#include <utility>

#include "client/core/memory/memory_format.hpp"
#include "client/core/memory/private_files.hpp"

namespace ninefold::client {
namespace {

// Fails with `invalid` for a damaged file.
Result<Remembered> read_remembered(const std::filesystem::path& file) {
  const auto text = private_files::read(file);
  if (!text) {
    return text.error();
  }
  if (!*text) {
    return Remembered();
  }
  auto remembered = remembered_from(**text);
  if (!remembered) {
    return Error{remembered.error().code, file.string() + " " + remembered.error().message + "."};
  }
  return remembered;
}

// The caller holds the lock, so the file that is set aside is the one that was read.
Result<Recollection> read_or_set_aside(const std::filesystem::path& file) {
  auto remembered = read_remembered(file);
  if (remembered) {
    return Recollection{*std::move(remembered)};
  }
  if (remembered.error().code != Error::Code::invalid) {
    return remembered.error();
  }
  const auto aside = private_files::set_aside(file);
  if (!aside) {
    return aside.error();
  }
  return Recollection{.warning = "The list of known servers was damaged, and is set aside as " +
                                 aside->string() + "."};
}

}  // namespace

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

Result<Recollection> Memory::load() const {
  // The file is only ever replaced whole, so reading it needs no lock.
  auto remembered = read_remembered(file());
  if (remembered) {
    return Recollection{*std::move(remembered)};
  }
  if (remembered.error().code != Error::Code::invalid) {
    return remembered.error();
  }
  return update([](Remembered&) {});
}

Result<Recollection> Memory::update(const std::function<void(Remembered&)>& change) const {
  const auto held = private_files::lock(folder_);
  if (!held) {
    return held.error();
  }
  auto recollection = read_or_set_aside(file());
  if (!recollection) {
    return recollection;
  }
  const Remembered before = recollection->remembered;
  change(recollection->remembered);
  if (recollection->remembered != before) {
    if (const auto stored = private_files::replace(file(), to_text(recollection->remembered));
        !stored) {
      return stored.error();
    }
  }
  return recollection;
}

}  // namespace ninefold::client
