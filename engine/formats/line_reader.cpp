#include "engine/formats/line_reader.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "engine/formats/cells.hpp"
#include "engine/formats/one_line.hpp"
#include "engine/formats/respelling.hpp"
#include "engine/formats/run_on_rows.hpp"
#include "engine/formats/sheet_row.hpp"
#include "engine/formats/solo.hpp"
#include "engine/formats/web_link.hpp"

namespace ninefold::formats {
namespace {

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

std::vector<Entry> find_whole_puzzles(LineNumber line, std::string_view text) {
  if (contains(text, "://")) {
    return find_puzzles_among_web_links(line, text);
  }
  std::vector<Entry> entries;
  for (const std::string_view word : words_of(text, " \t;\"")) {
    if (auto solo = find_solo_id(line, word)) {
      entries.push_back(std::move(*solo));
    }
  }
  if (auto entry = entries.empty() ? find_puzzle_in_line(line, text) : std::nullopt) {
    entries.push_back(std::move(*entry));
  }
  return entries;
}

}  // namespace

void LineReader::take(LineNumber line, std::string_view text) {
  if (!space_grid_.hold(line, text)) {
    take_held_lines();
    take_line(line, text);
  }
}

void LineReader::take_held_lines() {
  for (const auto& [number, text] : space_grid_.release()) {
    take_line(number, text);
  }
}

void LineReader::take_line(LineNumber line, std::string_view text) {
  const std::string content = respelled(text);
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
  if (const auto rows = run_on_rows(text); !rows.empty()) {
    end_grid();
    for (const std::string_view part : rows) {
      take_content(line, part);
    }
    end_grid();
  } else if (auto entries = find_whole_puzzles(line, text); !entries.empty()) {
    for (Entry& entry : entries) {
      add(std::move(entry));
    }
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
  take_held_lines();
  // One short row between two lines of a list is a puzzle that lost most of its cells.
  const Row* stump = in_list_ ? block_.only_row() : nullptr;
  if (stump && stump->style == Row::Style::compact && !stump->doubtful &&
      stump->line + 1 == entry.line) {
    queue(read_line_of_cells(stump->line, stump->views()));
    block_ = {};
  }
  end_grid();
  queue(std::move(entry));
  last_grid_.reset();
  in_list_ = true;
}

void LineReader::note_bare_line() {
  last_grid_.reset();
  last_size_ = 9;
  in_list_ = true;
}

void LineReader::queue(Entry entry) {
  if (entry.puzzle) {
    last_size_ = entry.puzzle->givens.size();
  } else if (entry.miscount) {
    entry = miscounted_line(entry.line, *entry.miscount, last_size_);
  }
  entries_.push_back(std::move(entry));
}

void LineReader::end_grid() {
  take_held_lines();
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
    queue(std::move(entry));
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
