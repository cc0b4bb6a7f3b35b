#include "server/store/standings.hpp"

#include "server/store/players.hpp"

namespace ninefold::store {
namespace {

using rules::SeatStatus;

std::string_view status_word(SeatStatus status) {
  switch (status) {
    case SeatStatus::racing: return "racing";
    case SeatStatus::finished: return "finished";
    case SeatStatus::gave_up: return "gave_up";
    case SeatStatus::disconnected: return "disconnected";
  }
  return {};
}

SeatStatus status_named(const std::string& word) {
  for (const SeatStatus status :
       {SeatStatus::racing, SeatStatus::finished, SeatStatus::gave_up, SeatStatus::disconnected}) {
    if (status_word(status) == word) {
      return status;
    }
  }
  throw service::StoreError("The database holds a standing with the unknown status " + word + ".");
}

std::optional<double> part_of(const std::optional<rules::Rating>& rating,
                              double rules::Rating::* part) {
  return rating ? std::optional((*rating).*part) : std::nullopt;
}

rules::Player racer_from(const Row& row) {
  if (const auto name = row.maybe<std::string>("room_bot_name")) {
    return {.name = *name, .bot = true};
  }
  return {.id = row.get<rules::PlayerId>("player_id"),
          .name = row.maybe<std::string>("name").value_or(""),
          .guest = row.get<bool>("guest"),
          .bot = row.get<bool>("bot")};
}

}  // namespace

void insert_standing(Transaction& transaction, std::uint64_t race_number, int position,
                     const rules::Standing& standing, const service::Consequence& consequence) {
  using rules::Rating;
  transaction.run(
      R"(INSERT INTO standings (race_number, position, player_id, room_bot_name, place, status,
                                time_ms, mistakes, right_digits, to_fill, rating_before,
                                deviation_before, rating_after, deviation_after, personal_best)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15))",
      race_number, position, standing.room_bot ? std::nullopt : std::optional(standing.player.id),
      standing.room_bot ? std::optional(standing.player.name) : std::nullopt, standing.place,
      status_word(standing.status), standing.time, standing.mistakes, standing.right,
      standing.to_fill, part_of(consequence.before, &Rating::value),
      part_of(consequence.before, &Rating::deviation), part_of(consequence.after, &Rating::value),
      part_of(consequence.after, &Rating::deviation), consequence.personal_best);
}

rules::Standing standing_from(const Row& row) {
  return {.player = racer_from(row),
          .room_bot = !row.maybe<rules::PlayerId>("player_id"),
          .place = row.get<int>("place"),
          .status = status_named(row.get<std::string>("status")),
          .time = row.maybe<rules::Millis>("time_ms"),
          .mistakes = row.get<int>("mistakes"),
          .right = row.get<int>("right_digits"),
          .to_fill = row.get<int>("to_fill")};
}

service::Consequence consequence_from(const Row& row) {
  return {.before = rating_from(row, "_before"),
          .after = rating_from(row, "_after"),
          .personal_best = row.get<bool>("personal_best")};
}

}  // namespace ninefold::store
