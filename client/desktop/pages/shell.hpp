#pragma once

#include <cstdint>
#include <functional>

#include "client/desktop/visit/storage.hpp"

namespace ninefold::desktop {

/// One for each page.
enum class Screen : std::uint8_t {
  welcome,
  sign_in,
  home,
  room,
  race,
  results,
  rankings,
  history,
  account,
};

/// What a page may ask of the window that it is in.
struct Shell {
  const Storage& storage;
  std::function<void(Screen)> go;
  /// Follows an invite, a room code or an address.
  std::function<void(const QString& typed, const Complaint&)> open;
  /// Ends this visit, and begins one to that server.
  std::function<void(const client::KnownServer&)> visit;
  /// Ends this visit.
  std::function<void()> leave;
  std::function<void(const Preferences&)> prefer;
};

}  // namespace ninefold::desktop
