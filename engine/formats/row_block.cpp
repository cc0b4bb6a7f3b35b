#include "engine/formats/row_block.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

#include "engine/formats/sheet.hpp"
#include "engine/formats/text_grid.hpp"

namespace ninefold::formats {
namespace {

// When grids follow each other with nothing between, the first are read once this many rows wait.
constexpr std::size_t most_waiting_rows = 96;
constexpr std::size_t rows_left_waiting = 48;

struct Reading {
  std::vector<Entry> entries;
  Taken::Fit fit = Taken::Fit::exact;  // Of the last rows.
  std::vector<Row> rest;
};

bool is_sheet(const Row& row) {
  return row.style == Row::Style::sheet;
}

Reading read_rows(std::span<const Row> block, std::size_t leave = 0) {
  if (auto empty = as_empty_grid(block)) {
    return {.entries = {std::move(*empty)}};
  }
  const std::vector<Row> rows = without_borders(block);
  Reading reading;
  std::span<const Row> rest = rows;
  while (rest.size() > leave) {
    const auto take = is_sheet(rest.front()) ? take_sheet_grid : take_text_grid;
    Taken taken = take(rest, leave > 0);
    rest = rest.subspan(taken.rows);
    if (taken.entry || reading.entries.empty()) {
      reading.fit = taken.fit;
    }
    if (taken.entry) {
      reading.entries.push_back(std::move(*taken.entry));
    }
  }
  reading.rest.assign(rest.begin(), rest.end());
  return reading;
}

void append(std::vector<Entry>& entries, std::vector<Entry> more) {
  std::ranges::move(more, std::back_inserter(entries));
}

}  // namespace

std::vector<Entry> RowBlock::add(Row row) {
  std::vector<Entry> entries;
  if (!rows_.empty() && is_sheet(row) != is_sheet(rows_.back())) {
    const bool padding = std::ranges::count(row.cells, "") == std::ssize(row.cells);
    if (row.doubtful || padding) {
      return entries;
    }
    entries = end();
  }
  rows_.push_back(std::move(row));
  if (rows_.size() > most_waiting_rows) {
    append(entries, take_first(before_gap_));
    Reading reading = read_rows(rows_, rows_left_waiting);
    rows_ = std::move(reading.rest);
    append(entries, std::move(reading.entries));
  }
  return entries;
}

std::vector<Entry> RowBlock::gap() {
  if (rows_.size() == before_gap_) {
    return {};
  }
  Reading whole = read_rows(rows_);
  if (whole.fit == Taken::Fit::too_few && whole.entries.size() <= 1) {
    before_gap_ = rows_.size();
    return {};
  }
  // Rows from both sides of an empty line make one grid or none, so that a grid that is short of a
  // row cannot borrow from the next.
  if (before_gap_ > 0 && (whole.entries.size() != 1 || whole.fit != Taken::Fit::exact)) {
    std::vector<Entry> entries = take_first(before_gap_);
    append(entries, gap());
    return entries;
  }
  rows_.clear();
  before_gap_ = 0;
  return std::move(whole.entries);
}

std::vector<Entry> RowBlock::end() {
  std::vector<Entry> entries = gap();
  append(entries, take_first(rows_.size()));
  return entries;
}

std::vector<Entry> RowBlock::take_first(std::size_t count) {
  Reading reading = read_rows(std::span(rows_).first(count));
  rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(count));
  before_gap_ = 0;
  return std::move(reading.entries);
}

}  // namespace ninefold::formats
