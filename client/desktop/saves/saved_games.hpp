#pragma once

#include <QPointer>
#include <QTimer>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/core/saves/sittings.hpp"
#include "client/desktop/saves/disk_thread.hpp"
#include "client/desktop/visit/complaint.hpp"

namespace ninefold::desktop {

class Courier;
class RaceNoteKeeper;
class Visit;

/// The player's saved games, as one window sees them. Nothing here waits for the disk but the
/// destructor, which finishes every write.
class SavedGames {
public:
  /// Starts to read the games in the data folder. `complain` hears of each save that is damaged or
  /// kept twice, never before the event loop has turned.
  SavedGames(const std::filesystem::path& data_folder, Complaint complain);
  SavedGames(const SavedGames&) = delete;
  SavedGames& operator=(const SavedGames&) = delete;
  ~SavedGames();

  /// Saves the game. Call it on every change: calls that outrun the disk become one write. If the
  /// game was changed elsewhere since it was opened here, both versions are kept.
  void keep(client::GameState game);
  /// Whether the disk has yet to answer something.
  [[nodiscard]] bool busy() const { return unanswered_ > 0; }
  /// Why the latest moves are not saved, for as long as they are not.
  [[nodiscard]] const std::optional<std::string>& trouble() const { return trouble_; }
  /// Writes what is not saved yet. After a failure, that also happens by itself.
  void write();
  /// Marks each saved game of that puzzle that is in progress as assisted.
  void assist(const Puzzle& puzzle);

  /// Reads a whole game, and gives it to `play`; its id may be a new one. `play` is not called for
  /// a save that will not open, or once `asker` is gone.
  void resume(const std::string& id, QObject* asker,
              std::function<void(const client::GameState&)> play);
  /// The same for a puzzle that came from outside: see Sittings::begin.
  void begin(client::GameState game, QObject* asker,
             std::function<void(const client::GameState&)> play);

  using Opened = std::function<void(std::optional<client::GameState>)>;
  /// The same for the unfinished game that was played last; nothing if there is none.
  void open_latest(QObject* asker, Opened done);

  /// Moves a game to the bin, or back out of it.
  void remove(const std::string& id);
  void restore(const std::string& id);
  /// Moves a game that this window has left to the bin, unless it was begun here or elsewhere.
  void discard(const std::string& game_id);
  /// Gives every game that belongs to no account to the one that is signed in.
  void adopt_all();

  /// Deleted games included. Nothing until the folder has been read.
  [[nodiscard]] const std::optional<client::SaveList>& list() const { return list_; }
  /// Picks up what other windows have written.
  void reload();
  /// Calls `changed` when the list, the trouble or the courier has, while `watcher` lives.
  void watch(QObject* watcher, std::function<void()> changed);

  /// Tell it the visit after each turn of its session, and null before the visit ends.
  void follow(Visit* visit);
  [[nodiscard]] const Courier& courier() const { return *courier_; }
  /// For when the window has closed: these give the last changes a moment to reach the disk, and
  /// the server.
  void finish_writing();
  void finish_sending();

private:
  using Work = std::function<void(client::SaveFolder&, client::WallTime)>;

  void wrote(const Result<>& outcome);
  void open_chosen(std::function<std::optional<std::string>(client::SaveFolder&)> choose,
                   QObject* asker, Opened done);
  void edit(std::function<Result<>(client::SaveFolder&, client::WallTime)> change);
  /// Runs `work` on the disk's thread and lists the folder. Then, on this thread, runs `done`.
  void on_disk(Work work, std::function<void()> done = {});
  void linger_while(const std::function<bool()>& under_way);
  void report(const std::vector<std::string>& notices);
  void tell_watchers();

  Complaint complain_;
  std::optional<client::SaveList> list_;
  std::vector<std::pair<QPointer<QObject>, std::function<void()>>> watchers_;
  std::map<std::string, client::GameState> waiting_;  ///< For the write under way to end.
  int unanswered_ = 0;
  int writes_under_way_ = 0;
  std::optional<std::string> trouble_;
  QTimer retry_;
  std::unique_ptr<Courier> courier_;
  std::unique_ptr<RaceNoteKeeper> race_notes_;

  // Only the disk's thread touches these.
  client::SaveFolder folder_;
  client::Sittings sittings_{folder_};
  DiskThread disk_;
};

}  // namespace ninefold::desktop
