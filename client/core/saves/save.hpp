#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/core/game/game_state.hpp"

namespace ninefold::client {

using WallTime = std::chrono::sys_time<std::chrono::milliseconds>;

/// Tells one version of a game from every other, on any computer: it is drawn at random for each
/// write. Clocks cannot do that, as those of two computers disagree.
enum class Stamp : std::uint64_t { none };  // NOLINT(performance-enum-size)

/// An account on a server.
struct Owner {
  std::string pin;
  std::uint64_t player = 0;
  std::string server_name;
  std::string player_name;

  /// Names may change.
  [[nodiscard]] bool is(const Owner& other) const {
    return pin == other.pin && player == other.player;
  }

  friend bool operator==(const Owner&, const Owner&) = default;
};

/// Ties a save to the one account that it travels with.
struct Tether {
  Owner owner;
  /// The last version that both sides are known to have held, and the server's number for it.
  Stamp agreed = Stamp::none;
  std::uint64_t revision = 0;
  /// A later version that was sent, and may have arrived although no reply did.
  Stamp offered = Stamp::none;

  friend bool operator==(const Tether&, const Tether&) = default;
};

/// A game as it is kept.
struct Save {
  GameState game;
  Stamp stamp = Stamp::none;
  WallTime saved_at;
  /// It is the second version of a game that was changed in two places.
  bool twin = false;

  // These stay on this computer.
  std::optional<WallTime> deleted_at;
  std::optional<Tether> tether;

  /// What the server should hold: `none` for a deleted game.
  [[nodiscard]] Stamp version() const { return deleted_at ? Stamp::none : stamp; }
};

/// Whether `later` holds every move of `earlier`, so that nothing but time on the clock is lost by
/// keeping it alone. A clock that ran on in a second window is no reason for a twin.
[[nodiscard]] bool continues(const GameState& later, const GameState& earlier);

/// The save under a new id, for the same account, which has not heard of it yet.
[[nodiscard]] Save twin_of(Save save, Stamp stamp);

/// Saves without their undo history, the last one played first.
using SaveList = std::vector<std::shared_ptr<const Save>>;

/// The game to continue, or null.
[[nodiscard]] std::shared_ptr<const Save> latest_unfinished(const SaveList& saves);

}  // namespace ninefold::client
