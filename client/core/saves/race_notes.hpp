#pragma once

#include <string>
#include <vector>

#include "client/core/board/board.hpp"
#include "client/core/memory/document.hpp"

namespace ninefold::client {

/// The notes and colours of the player's latest races. The server keeps a racer's digits, and never
/// hears of these.
struct RaceNotes {
  struct Sheet {
    std::string race;
    int seat = 0;
    std::vector<Marks> marks;  ///< With no digits.

    [[nodiscard]] bool blank() const;

    friend bool operator==(const Sheet&, const Sheet&) = default;
  };

  /// The last one written comes first. There are a few, as two windows may race at once.
  std::vector<Sheet> sheets;

  [[nodiscard]] static Sheet sheet_of(std::string race, int seat, const Board& board);
  /// Null if there is none.
  [[nodiscard]] const Sheet* find(const std::string& race, int seat) const;
  void put(const Sheet& sheet);

  friend bool operator==(const RaceNotes&, const RaceNotes&) = default;
};

[[nodiscard]] Document<RaceNotes> race_notes_in(const std::filesystem::path& data_folder);

}  // namespace ninefold::client
