#include "engine/formats/run_on_rows.hpp"

#include <algorithm>

#include "engine/formats/cells.hpp"

namespace ninefold::formats {
namespace {

using RowTexts = std::vector<std::string_view>;

RowTexts rows_in_brackets(std::string_view text) {
  // What is before "=" names a variable.
  text = trimmed(text.substr(text.find('=') + 1), " ;");
  if (text.empty() || !is_among(text.front(), "[(") || !consists_of(text, "0123456789 ,;()[]")) {
    return {};
  }
  RowTexts rows = words_of(text, ";()[]");
  for (std::string_view& row : rows) {
    row = trimmed(row, " ,");
  }
  std::erase(rows, "");
  const auto has_cells_of_row = [](std::string_view row) { return words_of(row, " ,").size() > 2; };
  return rows.size() >= 4 && std::ranges::all_of(rows, has_cells_of_row) ? rows : RowTexts{};
}

// Four groups of four may be years, and groups with no blank pencil marks.
RowTexts rows_between_commas(std::string_view text) {
  const RowTexts rows = words_of(text, " ,;");
  const auto is_whole_row = [&rows](std::string_view row) {
    return row.size() == rows.size() && std::ranges::all_of(row, is_large_cell_symbol);
  };
  const bool grid = rows.size() > 4 && is_size(rows.size()) &&
                    std::ranges::all_of(rows, is_whole_row) &&
                    text.find_first_of("0._") != std::string_view::npos;
  return grid ? rows : RowTexts{};
}

}  // namespace

std::vector<std::string_view> run_on_rows(std::string_view text) {
  if (text.find_first_of(",;") == std::string_view::npos) {
    return {};
  }
  const RowTexts rows = rows_in_brackets(text);
  return rows.empty() ? rows_between_commas(text) : rows;
}

}  // namespace ninefold::formats
