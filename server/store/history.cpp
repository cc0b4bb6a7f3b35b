#include <algorithm>
#include <limits>

#include "server/store/results.hpp"
#include "server/store/standings.hpp"

namespace ninefold::store {
namespace {

PuzzleKind kind_from(const Row& row) {
  const std::optional<Variant> variant = variant_named(row.get<std::string>("variant"));
  const auto level_word = row.get<std::string>("level");
  const std::optional<Level> level =
      level_word == name(Level::beyond) ? Level::beyond : level_named(level_word);
  if (!variant || !level) {
    throw service::StoreError("The database holds a race on an unknown kind of puzzle.");
  }
  return {row.get<int>("size"), *variant, *level};
}

service::PastRace race_from(const Row& row) {
  service::PastRace race{.number = row.get<std::uint64_t>("number"),
                         .kind = kind_from(row),
                         .ended_at = row.get<rules::WallTime>("ended_at"),
                         .rated = row.get<bool>("rated")};
  std::ranges::copy_n(row.get<Bytes>("id").content.begin(), race.id.size(), race.id.begin());
  return race;
}

}  // namespace

std::vector<service::PastRace> Results::history(rules::PlayerId id,
                                                std::optional<std::uint64_t> before, int limit) {
  constexpr std::uint64_t largest_bigint = std::numeric_limits<std::int64_t>::max();
  const Rows rows = database_.transact([&](Transaction& transaction) {
    return transaction.run(
        R"(SELECT r.number, r.id, r.size, r.variant, r.level, r.ended_at, r.rated,
                  s.*, p.name, p.guest, p.bot
           FROM (SELECT race_number FROM standings WHERE player_id = $1 AND race_number < $2
                 ORDER BY race_number DESC LIMIT $3) page
           JOIN races r ON r.number = page.race_number
           JOIN standings s ON s.race_number = page.race_number
           LEFT JOIN players p ON p.id = s.player_id
           ORDER BY r.number DESC, s.position)",
        id, std::min(before.value_or(largest_bigint), largest_bigint), std::max(limit, 0));
  });

  std::vector<service::PastRace> races;
  for (const Row& row : rows) {
    if (row.get<int>("position") == 0) {
      races.push_back(race_from(row));
    }
    races.back().standings.push_back(standing_from(row));
    races.back().consequences.push_back(consequence_from(row));
  }
  return races;
}

}  // namespace ninefold::store
