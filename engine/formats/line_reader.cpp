#include "engine/formats/line_reader.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "engine/formats/cells.hpp"
#include "engine/formats/one_line.hpp"
#include "engine/formats/sheet_row.hpp"
#include "engine/formats/solo.hpp"
#include "engine/formats/web_link.hpp"

namespace ninefold::formats {
namespace {

// Marks that mean something else in most lines are blanks where only digits stand beside them.
void replace_rare_blanks(std::string& text) {
  for (const char mark : {'#', 'o', 'O', '@'}) {
    const auto count = std::ranges::count(text, mark);
    const bool beside_digits = text.find_first_of("123456789") != std::string::npos;
    if (count >= 2 && (beside_digits || count == 9) &&
        consists_of(text, std::string("123456789 |,") + mark)) {
      std::ranges::replace(text, mark, '.');
    }
  }
}

// HoDoKu's library, ":0000:x:...", puts + before each digit that the player placed.
void blank_placed_digits(std::string& text) {
  if (text.size() < 81 || !text.starts_with(':') || !is_digit(text[1])) {
    return;
  }
  std::string givens;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool placed = text[i] == '+' && is_digit(text[i + 1]);
    givens += placed ? '.' : text[i];
    i += placed ? 1 : 0;
  }
  text = std::move(givens);
}

// Three separators or more are the empty row of a sheet.
bool is_empty_line(std::string_view text) {
  return consists_of(text, " >\t,;") &&
         std::ranges::count_if(text, [](char c) { return is_among(c, "\t,;"); }) < 3;
}

// "#12" numbers what follows it.
bool is_comment(std::string_view text) {
  text = trimmed(text, " \t\"");
  return text.starts_with("//") ||
         (text.starts_with('#') && (text.size() == 1 || !is_digit(text[1])));
}

bool opens_progress(std::string_view text) {
  static constexpr std::array<std::string_view, 7> sections{
      "[state]", "[solution]", "[pencilmarks]", "[candidates]", "[notes]", "[colours]", "[colors]"};
  return text.starts_with('[') && std::ranges::count(sections, lowered(text)) > 0;
}

std::optional<Entry> find_whole_puzzle(LineNumber line, std::string_view text) {
  if (contains(text, "://")) {
    if (auto entry = find_puzzle_in_web_link(line, text)) {
      return entry;
    }
    return find_puzzle_in_line(line, without_web_links(text));
  }
  if (auto entry = find_solo_id(line, text)) {
    return entry;
  }
  return find_puzzle_in_line(line, text);
}

}  // namespace

void LineReader::take(LineNumber line, std::string_view text) {
  std::string content(text);
  replace_rare_blanks(content);
  blank_placed_digits(content);
  const std::string_view bare = trimmed(content);

  if (is_empty_line(content)) {
    add_grids(block_.gap());
    in_list_ = false;
  } else if (opens_progress(bare)) {
    end_grid();
    progress_rows_ = last_grid_ ? last_grid_->size() : 9;
  } else if (is_comment(bare) || is_border(bare)) {
    return;
  } else if (progress_rows_ > 0 && !bare.starts_with('[')) {
    const auto row = row_of(line, content);
    const auto whole = find_puzzle_in_line(line, content);
    progress_rows_ = whole && whole->puzzle ? 0 : progress_rows_ - (row && row->doubtful ? 0 : 1);
  } else {
    progress_rows_ = 0;
    take_content(line, content);
  }
}

void LineReader::take_content(LineNumber line, std::string_view text) {
  if (auto entry = find_whole_puzzle(line, text)) {
    add(std::move(*entry));
  } else if (auto row = row_of(line, text)) {
    take_row(std::move(*row));
  } else {
    end_grid();
    in_list_ = false;
  }
}

void LineReader::take_row(Row row) {
  // A sheet may give each puzzle one row, and each cell a column.
  if (row.style == Row::Style::sheet && row.cells.size() > 2 * max_size) {
    std::vector<std::string_view> cells = row.views();
    if (!size_with_cells(cells.size()) && cells.back().empty()) {
      cells.pop_back();
    }
    if (std::ranges::count_if(cells, is_sheet_cell) > max_size) {
      add(read_line_of_cells(row.line, cells));
      return;
    }
  }
  add_grids(block_.add(std::move(row)));
}

void LineReader::add(Entry entry) {
  // One short row between two lines of a list is a puzzle that lost most of its cells.
  const Row* stump = in_list_ ? block_.only_row() : nullptr;
  if (stump && stump->style == Row::Style::compact && !stump->doubtful &&
      stump->line + 1 == entry.line) {
    entries_.push_back(read_line_of_cells(stump->line, stump->views()));
    block_ = {};
  }
  end_grid();
  entries_.push_back(std::move(entry));
  note_bare_line();
}

void LineReader::note_bare_line() {
  last_grid_.reset();
  in_list_ = true;
}

void LineReader::end_grid() {
  if (!block_.empty()) {
    add_grids(block_.end());
  }
}

void LineReader::add_grids(std::vector<Entry> grids) {
  for (Entry& entry : grids) {
    const std::optional<Grid> previous = std::exchange(last_grid_, std::nullopt);
    if (entry.puzzle) {
      const Grid& givens = entry.puzzle->givens;
      // A 4×4 puzzle may have come from a list, where every line has its answer.
      if (previous && givens.size() > 4 && !previous->full() && !previous->filled().empty() &&
          completes(givens, *previous)) {
        ++solutions_skipped_;
        continue;
      }
      last_grid_ = givens;
    }
    entries_.push_back(std::move(entry));
  }
}

std::optional<Entry> LineReader::pop() {
  if (entries_.empty()) {
    return std::nullopt;
  }
  Entry entry = std::move(entries_.front());
  entries_.pop_front();
  return entry;
}

}  // namespace ninefold::formats
