#include "engine/formats/sheet_row.hpp"

#include <algorithm>

#include "engine/formats/cells.hpp"

namespace ninefold::formats {
namespace {

constexpr std::size_t fewest_fields = 4;
// What lies past these is no part of a grid, and a block of rows that kept it could fill the
// memory.
constexpr std::size_t most_fields = 300;
constexpr std::size_t longest_field = 32;

std::string field_value(std::string_view text) {
  const std::string_view value = trimmed(text, " \t'");
  std::string decimal(value);
  std::ranges::replace(decimal, ',', '.');
  const auto number = cell_written_as_decimal(decimal);
  return number ? std::to_string(*number) : std::string(value);
}

std::vector<std::string> split_fields(std::string_view text, char separator) {
  std::vector<std::string> fields(1);
  bool quoted = false;
  for (const char c : text) {
    if (c == '"') {
      quoted = !quoted;
    } else if (c != separator || quoted) {
      fields.back() += c;
    } else if (fields.size() < most_fields) {
      fields.emplace_back();
    } else {
      break;
    }
  }
  std::ranges::transform(fields, fields.begin(), field_value);
  return fields;
}

// A table that has a bar after every cell, as Markdown's do.
std::vector<std::string> split_at_bars(std::string_view text) {
  text = trimmed(text);
  if (!text.starts_with('|') || !text.ends_with('|') || text.size() < 2) {
    return {};
  }
  std::string inside(text.substr(1, text.size() - 2));
  // "||" parts two boxes where cells are padded, and is an empty cell where they are not.
  if (contains(inside, " ")) {
    const auto same_bar = [](char a, char b) { return a == '|' && b == '|'; };
    inside.erase(std::ranges::unique(inside, same_bar).begin(), inside.end());
  }
  std::vector<std::string> fields = split_fields(inside, '|');
  return std::ranges::any_of(fields, is_sheet_word) ? std::vector<std::string>{} : fields;
}

// Words may stand beside a grid, but a line with as many of them before its last cell is prose.
bool is_mostly_cells(const std::vector<std::string>& fields) {
  int cells = 0;
  int words = 0;
  int words_before_cell = 0;
  int long_numbers = 0;
  for (const std::string& field : fields) {
    if (is_sheet_cell(field)) {
      ++cells;
      words_before_cell = words;
    } else if (!field.empty()) {
      const std::string label = lowered(field);
      const bool names_row = label.starts_with('r') && number_in(trimmed(label, "row "));
      words += names_row ? 0 : 1;
      long_numbers += consists_of(field, decimal_digits) ? 1 : 0;
    }
  }
  const bool pencil_marks = long_numbers > 1;
  return !pencil_marks && (cells == 0 || cells > words_before_cell);
}

}  // namespace

std::optional<Row> sheet_row_of(LineNumber line, std::string_view text) {
  if (const std::string_view tuple = trimmed(text, " ,");
      tuple.starts_with('(') && tuple.ends_with(')')) {
    text = trimmed(tuple, "()");
  }
  Row row{.line = line, .style = Row::Style::sheet};
  // A comma comes last, since it may be a decimal comma between the others.
  for (const char separator : {'\t', ';', ','}) {
    if (row.cells.size() < fewest_fields && std::ranges::count(text, separator) > 1) {
      row.cells = split_fields(text, separator);
    }
  }
  if (row.cells.size() < fewest_fields) {
    row.cells = split_at_bars(text);
  }
  if (row.cells.size() < fewest_fields || !is_mostly_cells(row.cells)) {
    return std::nullopt;
  }
  for (std::string& field : row.cells) {
    field.resize(std::min(field.size(), longest_field));
    field.shrink_to_fit();
  }
  return row;
}

bool is_sheet_cell(std::string_view field) {
  if (field.size() == 1) {
    return is_large_cell_symbol(field.front());
  }
  return field.size() == 2 && number_in(field).value_or(max_size + 1) <= max_size;
}

bool is_sheet_word(std::string_view field) {
  return !field.empty() && !is_sheet_cell(field);
}

}  // namespace ninefold::formats
