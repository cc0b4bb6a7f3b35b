#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "client/core/saves/race_notes.hpp"
#include "client/desktop/saves/stored.hpp"

namespace ninefold::desktop {

class Visit;

/// Writes down a racer's notes, and puts them back when the program returns to that race.
class RaceNoteKeeper {
public:
  RaceNoteKeeper(const std::filesystem::path& data_folder, Complaint complain);

  /// See SavedGames::follow.
  void follow(Visit* visit);

private:
  void put_back();
  void write_down();
  /// Nothing unless the player has a seat and a board.
  [[nodiscard]] std::optional<client::RaceNotes::Sheet> present_sheet() const;

  Visit* visit_ = nullptr;
  std::string race_put_back_;
  Complaint complain_;
  bool complained_ = false;
  Stored<client::RaceNotes> notes_;
};

}  // namespace ninefold::desktop
