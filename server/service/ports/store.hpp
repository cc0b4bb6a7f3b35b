#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/kind.hpp"
#include "server/rules/player.hpp"
#include "server/rules/standing.hpp"

/// What the service needs from storage. Every function blocks, may be called from several threads
/// at once, is one transaction, and throws StoreError when the database fails it.
namespace ninefold::service {

class StoreError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// All that is stored of a token.
using TokenHash = std::array<std::uint8_t, 32>;

/// A registered player's token expires this long after its last use. A guest's never does.
inline constexpr std::chrono::days token_lifetime{30};
/// Past this, a player's least recently used token is dropped.
inline constexpr int max_tokens_per_player = 32;

struct Credentials {
  std::string name;
  std::string name_key;                      ///< Equal for names that count as one.
  std::optional<std::string> password_hash;  ///< Empty for a guest.
};

struct Login {
  rules::Player player;
  std::optional<std::string> password_hash;
};

class AccountStore {
public:
  virtual ~AccountStore() = default;

  /// Makes a player and their first token. Nothing, and no change, if the name is taken.
  virtual std::optional<rules::Player> create_player(const Credentials& credentials, bool bot,
                                                     const TokenHash& token,
                                                     rules::WallTime now) = 0;
  /// Gives a guest a name and password, and `token` in place of their old one. Nothing, and no
  /// change, if another player has the name or this one is no guest.
  virtual std::optional<rules::Player> register_guest(rules::PlayerId id,
                                                      const Credentials& credentials,
                                                      const TokenHash& token,
                                                      rules::WallTime now) = 0;
  virtual std::optional<Login> find_login(const std::string& name_key) = 0;
  virtual std::optional<Login> find_login(rules::PlayerId id) = 0;

  /// Adds a token, unless the password has changed from `password_hash` since it was checked.
  virtual bool add_token(rules::PlayerId id, const std::string& password_hash,
                         const TokenHash& token, rules::WallTime now) = 0;
  /// The player of a token that is still good, which this use renews.
  virtual std::optional<rules::Player> use_token(const TokenHash& token, rules::WallTime now) = 0;
  /// A guest who never raced also gives up their name, for anyone to take.
  virtual void revoke_token(const TokenHash& token) = 0;
  /// Also revokes every token of the player but `kept`.
  virtual void set_password(rules::PlayerId id, const std::string& password_hash,
                            const TokenHash& kept) = 0;
};

struct FinishedRace {
  rules::RaceId id{};
  PuzzleKind kind;
  rules::WallTime ended_at;
  bool rated = false;                      ///< Never with a room bot in the standings.
  bool sets_records = false;               ///< Its times count for best times.
  std::vector<rules::Standing> standings;  ///< Best first.
  std::string record;                      ///< A serialised wire::RaceRecord.
};

/// What storing a race did for one racer.
struct Consequence {
  std::optional<rules::Rating> before;  ///< Both are set for a rated race.
  std::optional<rules::Rating> after;
  bool personal_best = false;  ///< A first time on that kind of puzzle is one too.

  friend bool operator==(const Consequence&, const Consequence&) = default;
};

struct StoredResult {
  std::vector<Consequence> consequences;  ///< One for each standing.
  std::vector<rules::Player> players;     ///< The racers who have accounts, as they are now.

  friend bool operator==(const StoredResult&, const StoredResult&) = default;
};

struct PastRace {
  std::uint64_t number = 0;  ///< Rises in the order in which races were stored, from 1.
  rules::RaceId id{};
  PuzzleKind kind;
  rules::WallTime ended_at;
  bool rated = false;
  /// Best first, with each player's present name and no career. A room bot's id is 0.
  std::vector<rules::Standing> standings;
  std::vector<Consequence> consequences;
};

struct LeaderboardQuery {
  std::optional<PuzzleKind> best_times;  ///< Empty for the board of ratings.
  bool include_bots = false;
  std::int64_t offset = 0;
  int limit = 0;
  rules::PlayerId asker{};
};

struct LeaderboardRow {
  int rank = 0;  ///< Equal ratings or times share a rank.
  rules::Player player;
  std::optional<rules::Millis> best_time;
};

struct Leaderboard {
  std::vector<LeaderboardRow> rows;
  std::optional<LeaderboardRow> own;  ///< The asker's, on this page or not.
  int total = 0;
};

class ResultStore {
public:
  virtual ~ResultStore() = default;

  /// Stores a race and folds it into careers, by rules::after_race, and into best times. Storing
  /// the same id again changes nothing, and returns the same consequences.
  virtual StoredResult store_race(const FinishedRace& race) = 0;

  /// A player is on the board of ratings from their first rated race.
  virtual Leaderboard leaderboard(const LeaderboardQuery& query) = 0;
  /// A player's races, newest first, with numbers below `before` if that is given.
  virtual std::vector<PastRace> history(rules::PlayerId id, std::optional<std::uint64_t> before,
                                        int limit) = 0;
};

}  // namespace ninefold::service
