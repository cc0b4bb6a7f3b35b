#pragma once

#include <chrono>
#include <string>

#include "client/core/saves/save_folder.hpp"

/// A deleted game stays in its file for a while, so that it can be brought back.
namespace ninefold::client {

inline constexpr std::chrono::days time_in_bin{30};
/// Past this, the oldest finished game is deleted.
inline constexpr int finished_games_kept = 50;

enum class Shelf : std::uint8_t { in_progress, finished, deleted };

/// Those of the saves that lie there, in the same order.
[[nodiscard]] SaveList on_shelf(SaveList saves, Shelf shelf);

Result<> delete_game(SaveFolder& folder, const std::string& id, WallTime now);
Result<> restore_game(SaveFolder& folder, const std::string& id, WallTime now);

/// Deletes the finished games that are too many, and erases the games whose time in the bin is up.
/// One whose server has yet to hear of its deletion stays, or it would come back from there.
void tidy_games(SaveFolder& folder, WallTime now);

}  // namespace ninefold::client
