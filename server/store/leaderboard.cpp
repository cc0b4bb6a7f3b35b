#include <algorithm>

#include <fmt/format.h>

#include "server/store/players.hpp"
#include "server/store/results.hpp"

namespace ninefold::store {
namespace {

// A query for a board's `player_id` and `score`. Nothing in its text is from a user.
std::string entries_of(const service::LeaderboardQuery& query) {
  const std::string_view shown = query.include_bots ? "listed" : "listed AND NOT bot";
  if (const std::optional<PuzzleKind>& kind = query.best_times) {
    return fmt::format(R"(SELECT player_id, time_ms AS score FROM best_times
                          WHERE size = {} AND variant = '{}' AND level = '{}' AND {})",
                       kind->size, name(kind->variant), name(kind->level), shown);
  }
  return fmt::format("SELECT player_id, rating AS score FROM careers WHERE {}", shown);
}

// As text, which is exact for ratings and times alike.
std::string score_of(const Row& row) {
  return row.get<std::string>("score");
}

class BoardReader {
public:
  BoardReader(Transaction& transaction, const service::LeaderboardQuery& query)
      : transaction_(transaction),
        times_(query.best_times.has_value()),
        entries_(entries_of(query)) {}

  // The size of the board and the asker's rank, which one pass over it counts together.
  service::Leaderboard overview(rules::PlayerId asker) {
    const Rows own =
        select("score, profiles.*", "JOIN profiles ON id = player_id AND id = $1", asker);
    const Row counts =
        select(fmt::format("count(*) AS total, count(*) FILTER (WHERE score {} $1) AS better",
                           times_ ? '<' : '>'),
               "", own.empty() ? SqlValue() : score_of(own.front()))
            .at(0);
    service::Leaderboard board{.total = counts.get<int>("total")};
    if (!own.empty()) {
      board.own = row_from(own.front(), counts.get<int>("better") + 1);
    }
    return board;
  }

  std::vector<service::LeaderboardRow> page(int offset, int limit) {
    const Rows rows = transaction_.run(fmt::format(R"(SELECT score, profiles.*
                       FROM ({0} ORDER BY score {1}, player_id OFFSET $1 LIMIT $2) page
                       JOIN profiles ON id = player_id ORDER BY score {1}, player_id)",
                                                   entries_, times_ ? "ASC" : "DESC"),
                                       offset, limit);
    std::vector<service::LeaderboardRow> ranked;
    for (int i = 0; i < std::ssize(rows); ++i) {
      int rank = offset + i + 1;
      if (i == 0) {
        rank -= ties_on_earlier_pages(rows[i]);
      } else if (score_of(rows[i]) == score_of(rows[i - 1])) {
        rank = ranked.back().rank;
      }
      ranked.push_back(row_from(rows[i], rank));
    }
    return ranked;
  }

private:
  template <class... Parameters>
  Rows select(std::string_view columns, std::string_view rest, const Parameters&... parameters) {
    return transaction_.run(fmt::format("SELECT {} FROM ({}) entries {}", columns, entries_, rest),
                            parameters...);
  }

  int ties_on_earlier_pages(const Row& first) {
    const Rows ties = select("count(*)", "WHERE score = $1 AND player_id < $2", score_of(first),
                             first.get<rules::PlayerId>("id"));
    return ties.at(0).get<int>("count");
  }

  [[nodiscard]] service::LeaderboardRow row_from(const Row& row, int rank) const {
    return {.rank = rank,
            .player = player_from(row),
            .best_time = times_ ? row.maybe<rules::Millis>("score") : std::nullopt};
  }

  Transaction& transaction_;
  bool times_;
  std::string entries_;
};

}  // namespace

service::Leaderboard Results::leaderboard(const service::LeaderboardQuery& query) {
  return database_.transact([&](Transaction& transaction) {
    transaction.read_one_snapshot();
    BoardReader reader(transaction, query);
    service::Leaderboard board = reader.overview(query.asker);
    const auto offset = static_cast<int>(std::clamp<std::int64_t>(query.offset, 0, board.total));
    board.rows = reader.page(offset, std::max(query.limit, 0));
    return board;
  });
}

}  // namespace ninefold::store
