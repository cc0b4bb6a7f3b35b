#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "client/core/saves/save.hpp"
#include "client/desktop/visit/complaint.hpp"

class QObject;

namespace ninefold::desktop {

class Visit;

/// The player's saved games, as one window sees them. Nothing here waits for the disk but the
/// destructor, which finishes every write.
class SavedGames {
public:
  /// Starts to read the games in the data folder. `complain` hears of each save that is damaged or
  /// cannot be written, never before the event loop has turned.
  SavedGames(const std::filesystem::path& data_folder, Complaint complain);
  SavedGames(const SavedGames&) = delete;
  SavedGames& operator=(const SavedGames&) = delete;
  ~SavedGames();

  /// Saves the game. Call it on every change: calls that outrun the disk become one write. If the
  /// game was changed elsewhere since it was opened here, both versions are kept.
  void keep(client::GameState game);

  /// Reads a whole game, to be played. `done` is not called once `asker` is gone.
  using Opened = std::function<void(std::optional<client::GameState>)>;
  void open(const client::GameId& id, QObject* asker, Opened done);
  /// The same for the unfinished game that was played last; nothing if there is none.
  void open_latest(QObject* asker, Opened done);

  /// Tell it the visit after each turn of its session, and null before the visit ends.
  void follow(Visit* visit);
  /// For when the window closes: gives the last changes a moment to reach the server.
  void finish_sending();

private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace ninefold::desktop
