#pragma once

#include <gmock/gmock.h>

#include "client/desktop/board/board_widget.hpp"
#include "engine/generator/generator.hpp"
#include "tests/support/qt/player.hpp"

namespace ninefold::desktop {

/// Always the same puzzle of that variant, under a new id.
inline client::GameState sample_game(Variant variant = Variant::classic) {
  return client::GameState::fresh(
      generate({.variant = variant, .level = Level::easy}, "saves")->puzzle, Level::easy);
}

inline Cell nth_blank(const client::GameState& game, int n) {
  auto blank = game.puzzle.givens.blanks().begin();
  for (; n > 0; --n) {
    ++blank;
  }
  return *blank;
}

inline const BoardPicture& board_in_play(const Player& player) {
  return player.reach<BoardWidget>("the board").picture();
}

inline void await_disk(const Player& player) {
  player.require("the disk", [&] { return !player.shell().games.busy(); });
}

/// Writes a save for the next start, with no window's help.
inline std::filesystem::path plant_save(const Player& player, const client::GameState& game,
                                        int minutes_ago = 0) {
  const auto now = std::chrono::floor<client::Millis>(std::chrono::system_clock::now());
  client::SaveFolder folder(player.shell().data_folder / "games");
  EXPECT_TRUE(folder.take_turn()->write({game, client::Stamp{std::hash<std::string>()(game.id)},
                                         now - std::chrono::minutes(minutes_ago)}));
  return folder.file_of(game.id);
}

/// What each game that is not deleted has in these cells: "1." is a 1 in the first and none in the
/// second.
inline std::vector<std::string> saved_digits(const Player& player, const std::vector<Cell>& cells) {
  std::vector<std::string> games;
  for (const auto& save : player.shell().games.list().value_or(client::SaveList())) {
    if (!save->deleted_at) {
      std::string& digits = games.emplace_back();
      for (const Cell cell : cells) {
        const auto digit = save->game.marks[cell.index()].digit;
        digits += digit ? digit->symbol() : '.';
      }
    }
  }
  std::ranges::sort(games);
  return games;
}

}  // namespace ninefold::desktop
