#include <algorithm>

#include <fmt/format.h>

#include "server/store/players.hpp"
#include "server/store/results.hpp"

namespace ninefold::store {
namespace {

// Reads one board. Its entries are a query with the columns `player_id` and `score`, in whose text
// there is nothing from a user.
class BoardReader {
public:
  BoardReader(Transaction& transaction, const service::LeaderboardQuery& query)
      : transaction_(transaction), times_(query.best_times.has_value()) {
    if (const std::optional<PuzzleKind>& kind = query.best_times) {
      entries_ = fmt::format(
          "SELECT player_id, time_ms AS score FROM best_times "
          "WHERE size = {} AND variant = '{}' AND level = '{}' AND listed",
          kind->size, name(kind->variant), name(kind->level));
    } else {
      entries_ = "SELECT player_id, rating AS score FROM careers WHERE listed";
    }
    if (!query.include_bots) {
      entries_ += " AND NOT bot";
    }
  }

  int total() { return count_where("true"); }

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
        // A tie may have begun on an earlier page.
        rank -= count_where("score = $1 AND player_id < $2", score_of(rows[i]),
                            rows[i].get<rules::PlayerId>("id"));
      } else if (score_of(rows[i]) == score_of(rows[i - 1])) {
        rank = ranked.back().rank;
      }
      ranked.push_back(row_from(rows[i], rank));
    }
    return ranked;
  }

  std::optional<service::LeaderboardRow> row_of(rules::PlayerId id) {
    const Rows rows = transaction_.run(
        fmt::format("SELECT score, profiles.* FROM ({}) entries JOIN profiles ON id = player_id "
                    "WHERE player_id = $1",
                    entries_),
        id);
    if (rows.empty()) {
      return std::nullopt;
    }
    const int better = count_where(times_ ? "score < $1" : "score > $1", score_of(rows.front()));
    return row_from(rows.front(), better + 1);
  }

private:
  // As text, which is exact for ratings and times alike.
  static std::string score_of(const Row& row) { return row.get<std::string>("score"); }

  template <class... Parameters>
  int count_where(std::string_view condition, const Parameters&... parameters) {
    const Rows rows = transaction_.run(
        fmt::format("SELECT count(*) FROM ({}) entries WHERE {}", entries_, condition),
        parameters...);
    return rows.at(0).get<int>("count");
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
    BoardReader board(transaction, query);
    const int total = board.total();
    const auto offset = static_cast<int>(std::clamp<std::int64_t>(query.offset, 0, total));
    return service::Leaderboard{.rows = board.page(offset, std::max(query.limit, 0)),
                                .own = board.row_of(query.asker),
                                .total = total};
  });
}

}  // namespace ninefold::store
