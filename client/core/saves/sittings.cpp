#include "client/core/saves/sittings.hpp"

#include <algorithm>
#include <limits>
#include <random>
#include <utility>

#include "client/core/saves/bin.hpp"

namespace ninefold::client {
namespace {

Stamp new_stamp() {
  std::random_device source;
  return Stamp{std::uniform_int_distribution<std::uint64_t>(
      1, std::numeric_limits<std::uint64_t>::max())(source)};
}

}  // namespace

Result<std::optional<GameState>> Sittings::open(const std::string& id) {
  for (const auto& [game_id, sitting] : by_game_) {
    if (sitting.save_id == id && !sitting.written) {
      return {sitting.game};
    }
  }
  auto turn = folder_.take_turn();
  if (!turn) {
    return turn.error();
  }
  auto save = turn->read(id);
  if (!save) {
    return save.error();
  }
  if (!*save) {
    return {std::nullopt};
  }
  GameState& game = (*save)->game;
  const Stamp stamp = (*save)->stamp;
  if (const auto earlier = by_game_.find(id);
      earlier != by_game_.end() && earlier->second.stamp != stamp) {
    game.id = new_game_id();
  }
  by_game_[game.id] = {.save_id = id, .stamp = stamp, .game = game, .written = true};
  return {std::move(game)};
}

GameState Sittings::begin(GameState game) {
  SaveList earlier = folder_.list();
  std::erase_if(earlier, [&](const auto& save) { return save->game.puzzle != game.puzzle; });
  if (const auto unfinished = latest_unfinished(earlier); unfinished && !game.begun()) {
    if (auto resumed = open(unfinished->game.id); resumed && *resumed) {
      return **std::move(resumed);
    }
  }
  game.assisted = game.assisted || std::ranges::any_of(earlier, [](const auto& save) {
                    return save->game.assisted || save->game.begun();
                  });
  return game;
}

void Sittings::keep(GameState game, const std::optional<Owner>& owner) {
  Sitting& sitting =
      by_game_.try_emplace(game.id, Sitting{.save_id = game.id, .owner = owner}).first->second;
  if (sitting.game != game) {
    sitting.game = std::move(game);
    sitting.written = false;
  }
}

Result<> Sittings::write(WallTime now) {
  Result<> outcome;
  for (auto& [game_id, sitting] : by_game_) {
    if (auto written = sitting.written ? Result<>() : write(sitting, now); !written) {
      outcome = std::move(written);
    }
  }
  return outcome;
}

Result<> Sittings::discard(const std::string& game_id, WallTime now) {
  const auto sitting = by_game_.find(game_id);
  if (sitting == by_game_.end() || sitting->second.game.begun()) {
    return {};
  }
  return folder_.edit(sitting->second.save_id, [now](Save& save) {
    if (!save.game.begun()) {
      save.deleted_at = now;
    }
  });
}

void Sittings::assist(const Puzzle& puzzle) {
  for (const auto& save : on_shelf(folder_.list(), Shelf::in_progress)) {
    if (save->game.assisted || save->game.puzzle != puzzle) {
      continue;
    }
    if (auto game = open(save->game.id); game && *game) {
      (*game)->assisted = true;
      keep(**std::move(game), {});
    }
  }
}

Result<> Sittings::write(Sitting& sitting, WallTime now) {
  auto turn = folder_.take_turn();
  if (!turn) {
    return turn.error();
  }
  std::optional<Save> target = own_save(*turn, sitting);
  if (!target) {
    sitting.written = true;
    return {};
  }
  Save& save = *target;
  const bool forks = save.stamp == Stamp::none && save.twin;
  const std::string save_id = save.game.id;
  save.game = sitting.game;
  save.game.id = save_id;
  const Stamp stamp = new_stamp();
  save.stamp = stamp;
  save.saved_at = now;
  save.deleted_at.reset();
  if (auto written = turn->write(std::move(save)); !written) {
    return written;
  }
  if (forks) {
    folder_.notify(
        "This game was also changed somewhere else. Both versions are in your saved "
        "games.");
  }
  sitting.save_id = save_id;
  sitting.stamp = stamp;
  sitting.written = true;
  return {};
}

// The save that the sitting may write over, or else a new one with no stamp. Nothing when the save
// holds all the sitting's moves and more.
std::optional<Save> Sittings::own_save(SaveFolder::Turn& turn, const Sitting& sitting) {
  const SaveList saves = turn.list();
  const auto find = [&](const auto& test) {
    const auto found = std::ranges::find_if(saves, [&](const auto& save) { return test(*save); });
    return found == saves.end() ? nullptr : found->get();
  };
  const Save* in_place = find([&](const Save& save) { return save.game.id == sitting.save_id; });
  if (in_place && in_place->stamp == sitting.stamp) {
    return *in_place;
  }
  // A conflict with another computer moves this side's version to a twin.
  if (const Save* moved = find([&](const Save& save) { return save.stamp == sitting.stamp; })) {
    return *moved;
  }
  if (in_place) {
    if (const auto theirs = turn.read(sitting.save_id); theirs && *theirs) {
      if (continues(sitting.game, (*theirs)->game)) {
        return *in_place;
      }
      if (continues((*theirs)->game, sitting.game)) {
        return std::nullopt;
      }
    }
    return twin_of(*in_place, Stamp::none);
  }
  // A file that is there but not listed would not open, and must stay as it is.
  const bool taken = private_files::fingerprint(folder_.file_of(sitting.save_id)).has_value();
  Save save{.game = {.id = taken ? new_game_id() : sitting.save_id}};
  if (sitting.owner) {
    save.tether = {.owner = *sitting.owner};
  }
  return save;
}

}  // namespace ninefold::client
