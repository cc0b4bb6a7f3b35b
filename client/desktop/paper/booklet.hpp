#pragma once

#include <QPageSize>
#include <QString>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/formats/progress.hpp"
#include "engine/puzzle.hpp"

namespace ninefold::desktop {

enum class Paper : std::uint8_t { a4, letter };

/// Letter where the system's locale uses it, and otherwise A4.
[[nodiscard]] Paper usual_paper();
[[nodiscard]] QPageSize page_size(Paper paper);

/// How many puzzles a page can hold.
inline constexpr std::array puzzles_per_page{1, 2, 4, 6};

struct PrintedPuzzle {
  Puzzle puzzle;
  std::optional<Level> level;
  /// Puts it among the solutions at the back.
  std::optional<Grid> solution;
  /// Digits and notes to print with the givens.
  std::optional<formats::Progress> progress;
};

/// All that is printed or exported, be it one puzzle or hundreds. Any thread may draw it.
struct Booklet {
  QString title;
  std::vector<PrintedPuzzle> puzzles;
  Paper paper = Paper::a4;
  int per_page = 1;  ///< One of `puzzles_per_page`.

  /// The title, or else "Sudoku".
  [[nodiscard]] QString heading() const;
};

}  // namespace ninefold::desktop
