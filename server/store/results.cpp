#include "server/store/results.hpp"

#include <set>

#include "server/store/players.hpp"
#include "server/store/standings.hpp"

namespace ninefold::store {
namespace {

using service::Consequence;
using service::FinishedRace;

void lock_racers(Transaction& transaction, const FinishedRace& race) {
  std::set<rules::PlayerId> in_order;
  for (const rules::Standing& standing : race.standings) {
    if (!standing.room_bot) {
      in_order.insert(standing.player.id);
    }
  }
  for (const rules::PlayerId id : in_order) {
    lock_player(transaction, id);
  }
}

// The race's number, or nothing if it was stored before.
std::optional<std::uint64_t> insert_race(Transaction& transaction, const FinishedRace& race) {
  const Rows inserted = transaction.run(
      R"(INSERT INTO races (id, size, variant, level, ended_at, rated, sets_records, record)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (id) DO NOTHING RETURNING number)",
      race.id, race.kind.size, name(race.kind.variant), name(race.kind.level), race.ended_at,
      race.rated, race.sets_records, Bytes{race.record});
  return inserted.empty() ? std::nullopt : inserted.front().maybe<std::uint64_t>("number");
}

void write_career(Transaction& transaction, rules::PlayerId id, const rules::Career& career) {
  transaction.run(
      R"(INSERT INTO careers (player_id, bot, listed, rating, deviation, races, wins, last_race_at)
         SELECT id, bot, name IS NOT NULL, $2, $3, $4, $5, $6 FROM players WHERE id = $1
         ON CONFLICT (player_id) DO UPDATE
         SET rating = $2, deviation = $3, races = $4, wins = $5, last_race_at = $6)",
      id, career.rating.value, career.rating.deviation, career.races, career.wins,
      career.last_race);
}

// The careers in the standings are from before the race, and may be out of date by now.
std::vector<Consequence> rate(Transaction& transaction, const FinishedRace& race) {
  std::vector<rules::Career> before;
  std::vector<int> places;
  for (const rules::Standing& standing : race.standings) {
    if (standing.room_bot) {
      throw service::StoreError("A race with a room bot cannot be rated.");
    }
    before.push_back(read_player(transaction, standing.player.id).career);
    places.push_back(standing.place);
  }
  const std::vector<rules::Career> after = rules::after_race(before, places, race.ended_at);
  std::vector<Consequence> consequences;
  for (std::size_t i = 0; i < after.size(); ++i) {
    write_career(transaction, race.standings[i].player.id, after[i]);
    consequences.push_back({.before = before[i].rating, .after = after[i].rating});
  }
  return consequences;
}

bool improve_best_time(Transaction& transaction, const FinishedRace& race, std::uint64_t number,
                       const rules::Standing& standing) {
  if (!race.sets_records || standing.room_bot || !standing.time) {
    return false;
  }
  const Rows improved = transaction.run(
      R"(INSERT INTO best_times (player_id, size, variant, level, bot, listed, time_ms, race_number)
         SELECT id, $2, $3, $4, bot, name IS NOT NULL, $5, $6 FROM players WHERE id = $1
         ON CONFLICT (player_id, size, variant, level) DO UPDATE
         SET time_ms = $5, race_number = $6 WHERE $5 < best_times.time_ms
         RETURNING player_id)",
      standing.player.id, race.kind.size, name(race.kind.variant), name(race.kind.level),
      standing.time, number);
  return !improved.empty();
}

void fold_in(Transaction& transaction, const FinishedRace& race, std::uint64_t number) {
  std::vector<Consequence> consequences =
      race.rated ? rate(transaction, race) : std::vector<Consequence>(race.standings.size());
  for (int i = 0; i < std::ssize(consequences); ++i) {
    consequences[i].personal_best = improve_best_time(transaction, race, number, race.standings[i]);
    insert_standing(transaction, number, i, race.standings[i], consequences[i]);
  }
}

service::StoredResult read_result(Transaction& transaction, const rules::RaceId& id) {
  service::StoredResult result;
  for (const Row& row : transaction.run(
           R"(SELECT * FROM standings LEFT JOIN profiles ON id = player_id
              WHERE race_number = (SELECT number FROM races WHERE id = $1) ORDER BY position)",
           id)) {
    result.consequences.push_back(consequence_from(row));
    if (row.maybe<std::string>("name")) {
      result.players.push_back(player_from(row));
    }
  }
  return result;
}

}  // namespace

service::StoredResult Results::store_race(const FinishedRace& race) {
  return database_.transact([&](Transaction& transaction) {
    lock_racers(transaction, race);
    if (const std::optional<std::uint64_t> number = insert_race(transaction, race)) {
      fold_in(transaction, race, *number);
    }
    return read_result(transaction, race.id);
  });
}

}  // namespace ninefold::store
