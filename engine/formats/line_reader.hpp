#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/formats/row_block.hpp"
#include "engine/formats/space_grid.hpp"

namespace ninefold::formats {

/// Finds the puzzles in text that is laid out in lines: lists, grids, sheets, Solo's IDs and web
/// links, among titles and comments. It also keeps the order of all that has been read.
class LineReader {
public:
  /// Takes the next line, made plain.
  void take(LineNumber line, std::string_view text);
  /// Takes what was read in another way, after whatever came before it.
  void add(Entry entry);
  /// Says that no row follows.
  void end_grid();

  /// The earliest entry that is settled.
  std::optional<Entry> pop();
  [[nodiscard]] bool has_entries() const { return !entries_.empty(); }

  /// Whether a line that is a whole puzzle may go straight to the caller, who then calls
  /// `note_bare_line`.
  [[nodiscard]] bool idle() const {
    return space_grid_.empty() && block_.empty() && progress_rows_ == 0;
  }
  void note_bare_line();

  [[nodiscard]] std::int64_t solutions_skipped() const { return solutions_skipped_; }

private:
  void take_held_lines();
  void take_line(LineNumber line, std::string_view text);
  void take_content(LineNumber line, std::string_view text);
  void take_row(Row row);
  void add_grids(std::vector<Entry> grids);
  void queue(Entry entry);

  SpaceGrid space_grid_;
  RowBlock block_;
  std::deque<Entry> entries_;
  std::optional<Grid> last_grid_;
  std::optional<int> last_size_;
  bool in_list_ = false;   // Only rows have come since a line that was a whole puzzle.
  int progress_rows_ = 0;  // Still to come of a section that holds a player's progress.
  std::int64_t solutions_skipped_ = 0;
};

}  // namespace ninefold::formats
