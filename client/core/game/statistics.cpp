#include "client/core/game/statistics.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "engine/generator/targets.hpp"

namespace ninefold::client {
namespace {

// Far beyond any life of play, and far from overflowing.
constexpr std::int64_t most_games = std::numeric_limits<int>::max() / 1000;
constexpr std::int64_t most_millis = std::numeric_limits<std::int64_t>::max() / 1000;

std::int64_t tally_figure(const nlohmann::json& row, const char* key, std::int64_t most) {
  const nlohmann::json& figure = row.at(key);
  if (!figure.is_number_integer() || figure < 0 || figure > most) {
    throw std::out_of_range(key);
  }
  return figure.get<std::int64_t>();
}

PuzzleKind tally_kind(const nlohmann::json& row) {
  const auto level = row.at("level").get<std::string>();
  return {.size = static_cast<int>(tally_figure(row, "size", max_size)),
          .variant = variant_named(row.at("variant").get<std::string>()).value(),
          .level = level == name(Level::beyond) ? Level::beyond : level_named(level).value()};
}

Statistics read_statistics(const nlohmann::json& object) {
  Statistics statistics;
  for (const auto& row : object.at("tallies").get_ref<const nlohmann::json::array_t&>()) {
    Tally& tally = statistics[tally_kind(row)];
    tally.unassisted = static_cast<int>(tally_figure(row, "unassisted", most_games));
    tally.assisted = static_cast<int>(tally_figure(row, "assisted", most_games));
    if (tally.unassisted > 0) {
      tally.total = Millis(tally_figure(row, "total_ms", most_millis));
      tally.best = Millis(tally_figure(row, "best_ms", most_millis));
    }
  }
  return statistics;
}

void write_statistics(const Statistics& statistics, nlohmann::json& object) {
  nlohmann::json& rows = object["tallies"] = nlohmann::json::array();
  for (const auto& [kind, tally] : statistics) {
    rows.push_back({{"size", kind.size},
                    {"variant", name(kind.variant)},
                    {"level", name(kind.level)},
                    {"unassisted", tally.unassisted},
                    {"assisted", tally.assisted}});
    if (tally.best) {
      rows.back()["total_ms"] = tally.total.count();
      rows.back()["best_ms"] = tally.best->count();
    }
  }
}

}  // namespace

void Tally::add(Millis time, bool with_help) {
  if (with_help) {
    ++assisted;
    return;
  }
  ++unassisted;
  total += time;
  best = std::min(time, best.value_or(time));
}

std::optional<Millis> Tally::average() const {
  return unassisted > 0 ? std::optional(total / unassisted) : std::nullopt;
}

Tally tally_of(const Statistics& statistics, PuzzleKind kind) {
  const auto found = statistics.find(kind);
  return found != statistics.end() ? found->second : Tally();
}

std::optional<PuzzleKind> counted_kind(const Game& game) {
  const Puzzle& puzzle = game.board().puzzle();
  PuzzleKind kind{puzzle.layout.size(), puzzle.layout.variant(), Level::easy};
  // A newspaper's easiest may have a few more than the generator's.
  const int most_givens = clue_range(kind).highest + kind.size / 2;
  if (!game.level() || puzzle.givens.filled().size() > most_givens) {
    return std::nullopt;
  }
  kind.level = *game.level();
  return kind;
}

Document<Statistics> statistics_document(const std::filesystem::path& data_folder) {
  return {data_folder / "statistics.json",
          {.name = "ninefold-statistics", .read = read_statistics, .write = write_statistics}};
}

}  // namespace ninefold::client
