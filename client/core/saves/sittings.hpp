#pragma once

#include <map>
#include <optional>
#include <string>

#include "client/core/saves/save_folder.hpp"

namespace ninefold::client {

/// The games that one window has open, and the version of its save that each began from. So the
/// window writes over no version but its own: when another window or computer has changed a save
/// meanwhile, the game goes on in a twin of it. Every call waits for the disk.
class Sittings {
public:
  /// The folder must outlive it.
  explicit Sittings(SaveFolder& folder) : folder_(folder) {}

  /// The game in that save, with any change that could not be written yet. Its id is a new one if
  /// this window may still hold an older version under the save's. Nothing if the save is gone.
  Result<std::optional<GameState>> open(const std::string& id);
  /// What to play for a new game of a puzzle that may have been played before. One with nothing
  /// written gives way to a save in progress. Otherwise a second go is assisted.
  [[nodiscard]] GameState begin(GameState game);

  /// Takes the game's new state, for `write`. A game that has no save yet will travel with `owner`.
  void keep(GameState game, const std::optional<Owner>& owner);
  /// Writes each game that has changed. One that fails keeps its last save, and is tried again by
  /// the next call.
  Result<> write(WallTime now);

  /// Moves a game's save to the bin, unless the game was begun: here, or in the save as it is now.
  Result<> discard(const std::string& game_id, WallTime now);
  /// Marks each game of that puzzle that is in progress as assisted, for `write`.
  void assist(const Puzzle& puzzle);

private:
  struct Sitting {
    std::string save_id;
    Stamp stamp = Stamp::none;
    GameState game;
    std::optional<Owner> owner;
    bool written = false;
  };

  Result<> write(Sitting& sitting, WallTime now);
  [[nodiscard]] std::optional<Save> own_save(SaveFolder::Turn& turn, const Sitting& sitting);

  SaveFolder& folder_;
  std::map<std::string, Sitting> by_game_;
};

}  // namespace ninefold::client
