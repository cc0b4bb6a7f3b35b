#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/result.hpp"
#include "proto/invite.hpp"

namespace ninefold::client {

/// A server that the player has visited. It is known by its pin, so its address may change.
struct KnownServer {
  std::string pin;
  proto::Address address;
  std::string join_key;
  std::string server_name;
  std::string player_name;
  std::string token;  ///< Empty when signed out.

  friend bool operator==(const KnownServer&, const KnownServer&) = default;
};

/// What the clients of one user keep between runs.
struct Remembered {
  /// The last one used comes first.
  std::vector<KnownServer> servers;
  /// The password of this user's bot accounts, by the server's pin.
  std::map<std::string, std::string> bot_secrets;

  /// Null for a server that is not known.
  [[nodiscard]] const KnownServer* find(std::string_view pin) const;
  /// Stores the server in place of any with its pin, as the last one used.
  void use(KnownServer server);

  friend bool operator==(const Remembered&, const Remembered&) = default;
};

struct Recollection {
  Remembered remembered;
  /// A sentence to show when the file was damaged, which says where it was set aside.
  std::string warning;
};

/// The file that holds a Remembered. Only its owner can read it, a crash never leaves half of it,
/// and several programs may use it at once. A file from a newer release is refused and left alone.
class Memory {
public:
  /// In `ninefold` under $XDG_STATE_HOME, or under ~/.local/state.
  static Result<Memory> standard();
  /// The folder is made when it is first written to.
  explicit Memory(std::filesystem::path folder) : folder_(std::move(folder)) {}

  [[nodiscard]] std::filesystem::path file() const { return folder_ / "servers.json"; }

  /// A missing file remembers nothing.
  [[nodiscard]] Result<Recollection> load() const;
  /// Reads, changes and writes under a lock, so that no other program's change is lost. It waits
  /// for the disk. Returns what is now stored.
  Result<Recollection> update(const std::function<void(Remembered&)>& change) const;

private:
  std::filesystem::path folder_;
};

}  // namespace ninefold::client
