#pragma once

#include <fstream>
#include <sstream>

#include <gmock/gmock.h>

#include "client/core/saves/save_folder.hpp"
#include "tests/support/temporary_folder.hpp"
#include "tests/unit/client/sample_puzzle.hpp"

namespace ninefold::client {

inline constexpr WallTime save_day{Millis(1'900'000'000'000)};

/// The game after one more step, which enters a digit.
inline GameState with_digit(GameState game, int cell, int digit) {
  const Marks before = std::exchange(game.marks[cell], Marks{.digit = Digit(digit)});
  game.history.record({{Cell(cell), before, game.marks[cell]}});
  return game;
}

inline Save small_save() {
  return {.game = GameState::fresh(test::small_puzzle()), .stamp = Stamp{1}, .saved_at = save_day};
}

inline std::string content_of(const std::filesystem::path& file) {
  std::ostringstream content;
  content << std::ifstream(file, std::ios::binary).rdbuf();
  return content.str();
}

class SaveFolderFixture : public testing::Test {
public:
  void put(const Save& save) { ASSERT_TRUE(folder.take_turn()->write(save)); }
  Save saved(const std::string& id) { return folder.take_turn()->read(id)->value(); }

  ninefold::test::TemporaryFolder place;
  SaveFolder folder{place.path()};
};

}  // namespace ninefold::client
