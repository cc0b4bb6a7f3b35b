#pragma once

#include <filesystem>
#include <map>
#include <optional>

#include "client/core/game/game.hpp"
#include "client/core/memory/document.hpp"

namespace ninefold::client {

/// The finished games of one kind. Only those without help count for the times.
struct Tally {
  int unassisted = 0;
  int assisted = 0;
  Millis total{};
  std::optional<Millis> best;

  void add(Millis time, bool with_help);
  [[nodiscard]] int solved() const { return unassisted + assisted; }
  [[nodiscard]] std::optional<Millis> average() const;

  friend bool operator==(const Tally&, const Tally&) = default;
};

using Statistics = std::map<PuzzleKind, Tally>;

/// An empty tally for a kind that was never finished.
[[nodiscard]] Tally tally_of(const Statistics& statistics, PuzzleKind kind);

/// The tally that the game belongs in. Nothing for a puzzle with no level, or with more givens
/// than any easy one: it would set a record that no real puzzle could beat.
[[nodiscard]] std::optional<PuzzleKind> counted_kind(const Game& game);

[[nodiscard]] Document<Statistics> statistics_document(const std::filesystem::path& data_folder);

}  // namespace ninefold::client
