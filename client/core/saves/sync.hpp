#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "client/core/saves/save_folder.hpp"
#include "client/core/saves/sync_plan.hpp"
#include "client/core/saves/tethers.hpp"
#include "client/core/session/session.hpp"

namespace ninefold::client {

struct SyncStatus {
  enum class State : std::uint8_t {
    offline,
    working,
    level,        ///< Nothing is left to send or fetch.
    full,         ///< Some games did not fit the quota.
    failing,      ///< It will try again.
    unsupported,  ///< The server keeps no saves.
  };

  State state = State::offline;
  /// On the server. These are 0 until it has answered.
  int games = 0;
  std::size_t bytes = 0;
  int most_games = 0;
  std::size_t most_bytes = 0;
  std::string trouble;  ///< The cause of `failing`.

  friend bool operator==(const SyncStatus&, const SyncStatus&) = default;
};

/// Keeps the saves of one account level with its server, with no thread or clock of its own. It has
/// one request on its way at a time, and begins no errand while the player is in a race.
class Sync {
public:
  /// After sending a game or failing, it waits this long. So a game in play is not sent on each
  /// key.
  static constexpr std::chrono::seconds rest{5};

  struct Hooks {
    /// Runs `work` where the folder lives, with the time of day. Then, on this thread and with a
    /// new list at hand, runs `done`.
    std::function<void(std::function<void(SaveFolder&, WallTime)> work, std::function<void()> done)>
        on_disk;
    /// Asks for a call of `advance`.
    std::function<void()> wake;
  };

  /// The session is signed in as `owner`, and must outlive it. Replies that come later are dropped.
  Sync(Session& session, Owner owner, Hooks hooks);

  /// Begins the next errand, if any is due. Call it on `wake`, when the list or the session has
  /// changed, and at `next_deadline`.
  void advance(const SaveList& saves, Instant now);
  [[nodiscard]] Deadline next_deadline() const { return busy_ ? std::nullopt : resting_until_; }
  /// Whether it awaits the server or the disk.
  [[nodiscard]] bool busy() const { return busy_; }
  /// From now on, it does not rest between games.
  void hurry();

  [[nodiscard]] const Owner& owner() const { return owner_; }
  [[nodiscard]] SyncStatus status() const;

private:
  /// Why a game is left out, until the account is listed again.
  enum class Skip : std::uint8_t { quota, unusable };

  void list();
  void run(const Errand& errand);
  void erase(const wire::SaveEntry& remote);
  void download(const wire::SaveEntry& remote, std::string so_far);
  void upload(const wire::SaveEntry& remote);
  void send(const wire::SaveEntry& remote, const std::shared_ptr<tethers::Offer>& offer,
            std::size_t offset);
  void record(const wire::SaveEntry& remote);
  void refused(const wire::Refusal& refusal, const std::string& id);
  void fail(std::string trouble);
  void finish();

  /// `then` is called if the work succeeds, and by default finishes the errand.
  void on_disk(const std::string& id, std::function<Result<>(SaveFolder&, WallTime)> work,
               std::function<void()> then = {});
  template <class Body, class Then>
  void ask(Request<Body> request, const std::string& id, Then then);

  Session& session_;
  Owner owner_;
  Hooks hooks_;
  std::optional<RemoteSaves> remote_;
  wire::SaveQuota quota_;
  std::map<std::string, Skip> skipped_;
  std::set<std::string> sent_;  ///< Since the last rest.
  Deadline resting_until_;
  std::string trouble_;
  bool busy_ = false;
  bool failed_ = false;  ///< And has not rested yet.
  bool behind_ = true;
  bool hurried_ = false;
  bool unsupported_ = false;
  std::shared_ptr<bool> alive_ = std::make_shared<bool>(true);
};

}  // namespace ninefold::client
