#include "client/core/share/game_link.hpp"

#include <sstream>
#include <string>
#include <vector>

#include "engine/formats/link.hpp"
#include "engine/formats/plain_text.hpp"
#include "engine/formats/reader.hpp"
#include "engine/solver/solver.hpp"

namespace ninefold::client {

bool has_progress(const GameState& game) {
  const formats::Progress progress = progress_of(game);
  return progress.cells != std::vector<formats::CellProgress>(progress.cells.size());
}

formats::Progress progress_of(const GameState& game) {
  formats::Progress progress{.time = std::chrono::floor<std::chrono::seconds>(game.elapsed)};
  for (const Cell cell : game.puzzle.layout.cells()) {
    const Marks& marks = game.marks[cell.index()];
    progress.cells.push_back(game.puzzle.givens[cell]
                                 ? formats::CellProgress{.colour = marks.colour}
                                 : formats::CellProgress{.digit = marks.digit,
                                                         .corner = marks.corner,
                                                         .centre = marks.centre,
                                                         .ruled_out = marks.ruled_out,
                                                         .colour = marks.colour});
  }
  return progress;
}

bool mentions_puzzle_link(std::string_view text) {
  return formats::contains(formats::lowered(text), "ninefold://p");
}

GameState game_of(const Puzzle& puzzle, const std::optional<formats::Progress>& progress) {
  GameState game = GameState::fresh(puzzle);
  if (!progress) {
    return game;
  }
  for (const Cell cell : puzzle.layout.cells()) {
    const formats::CellProgress& written = progress->cells[cell.index()];
    game.marks[cell.index()] = {.digit = puzzle.givens[cell] ? puzzle.givens[cell] : written.digit,
                                .corner = written.corner,
                                .centre = written.centre,
                                .colour = written.colour,
                                .ruled_out = written.ruled_out};
  }
  game.elapsed = progress->time;
  game.assisted = has_progress(game);
  game.finished = game.grid().full() && !first_clash({puzzle.layout, game.grid()});
  return game;
}

Result<GameState> game_from_link(std::string_view text) {
  // Whatever stands before the link might be read as a puzzle of its own.
  const std::size_t start = formats::lowered(text).find(std::string(formats::link_scheme) + '/');
  if (start == std::string::npos) {
    return formats::read_link(text).error();
  }
  std::istringstream stream{std::string(text.substr(start))};
  const formats::Entry entry = *formats::Reader(stream).next();
  if (!entry.puzzle) {
    // The same cause, with no line number before it.
    const auto alone = formats::read_link(text.substr(start));
    return alone ? entry.puzzle.error() : alone.error();
  }
  return game_of(*entry.puzzle, entry.progress);
}

}  // namespace ninefold::client
