#include "engine/formats/bracket_reader.hpp"

#include <algorithm>

#include "engine/formats/json.hpp"
#include "engine/formats/one_line.hpp"
#include "engine/formats/plain_text.hpp"

namespace ninefold::formats {
namespace {

constexpr std::string_view json_ends_early = "the JSON ends early";
constexpr std::string_view brackets_too_deep = "brackets are nested more than 32 deep";
constexpr std::string_view value_too_long = "a puzzle may take 1 MiB, and this one is longer";

// Follows the depth of brackets through JSON, whose strings may hold any.
class Nesting {
public:
  explicit Nesting(int depth) : depth_(depth) {}

  void pass(char c) {
    if (escaped_) {
      escaped_ = false;
    } else if (quoted_) {
      escaped_ = c == '\\';
      quoted_ = c != '"' && c != '\n';
    } else {
      quoted_ = c == '"';
      depth_ += (c == '[' || c == '{' ? 1 : 0) - (c == ']' || c == '}' ? 1 : 0);
    }
  }
  [[nodiscard]] std::int64_t depth() const { return depth_; }

private:
  std::int64_t depth_;
  bool quoted_ = false;
  bool escaped_ = false;
};

// In a file with a puzzle on each line, this shows that the one before was cut short.
bool at_next_puzzle(TextSource& source) {
  if (source.peek(2) != "{\"") {
    return false;
  }
  const std::string_view start = source.peek(6);
  return start != "{\"sum\"" && start != "{\"cell";
}

}  // namespace

std::optional<std::size_t> BracketReader::opening_in(std::string_view line) {
  constexpr std::size_t furthest = 200;
  line = line.substr(0, furthest);
  const std::size_t equals = line.find('=');
  const bool at_start = line.find_first_not_of(white_space) == line.find_first_of("[{");
  const std::size_t at = line.find_first_of("[{", at_start ? 0 : equals);
  if (at == std::string_view::npos || trimmed(line).starts_with('#')) {
    return std::nullopt;
  }
  // Not "[Puzzle]", "[code]" or "[12] Sunday".
  const std::string_view rest = trimmed(line.substr(at + 1));
  const std::string_view first_list = rest.substr(0, rest.find_first_of("]}"));
  const bool numbers =
      consists_of(first_list, "0123456789., ") && words_of(first_list, ", ").size() > 3;
  const bool opens = rest.empty() || is_among(rest.front(), "[{\"'") || rest.starts_with("//");
  return opens || numbers ? std::optional(at) : std::nullopt;
}

bool BracketReader::step() {
  const auto c = source_.get();
  if (!c) {
    row_.clear();
    return fail("the list in brackets ends early");
  }
  if (*c == '{' && opens_object()) {
    return read_object() && depth_ > 0;
  }
  if (*c == '[' || *c == '{') {
    end_row();
    if (++depth_ > max_nesting) {
      fail(brackets_too_deep);
      skip_value(depth_);
      return false;
    }
  } else if (*c == ']' || *c == '}') {
    // A list that holds no cells itself is the end of a grid.
    if (row_.empty()) {
      lines_.end_grid();
    }
    end_row();
    --depth_;
  } else if (!is_among(*c, " \t\n,;")) {
    read_item(*c);
    if (row_.size() > max_puzzle_bytes) {
      fail(value_too_long);
      skip_value(depth_);
      return false;
    }
  }
  return depth_ > 0;
}

// Braces also hold the rows of an array in C, which start with a number or another brace.
bool BracketReader::opens_object() {
  for (std::size_t length = 1; length < 200; ++length) {
    const std::string_view ahead = source_.peek(length);
    if (ahead.size() < length) {
      break;
    }
    if (!is_among(ahead.back(), white_space)) {
      const bool character = ahead.back() == '\'' && source_.peek(length + 2).ends_with('\'');
      return !is_digit(ahead.back()) && ahead.back() != '{' && !character;
    }
  }
  return true;
}

bool BracketReader::read_object() {
  const LineNumber line = source_.line();
  std::string text = "{";
  Nesting nesting(1);
  while (nesting.depth() > 0) {
    const auto c = source_.get();
    if (!c || (*c == '\n' && at_next_puzzle(source_))) {
      lines_.add(fault_at(line, json_ends_early));
      return c.has_value();
    }
    nesting.pass(*c);
    text += *c;
    if (const bool deep = depth_ + nesting.depth() > max_nesting;
        deep || text.size() > max_puzzle_bytes) {
      lines_.add(fault_at(line, deep ? brackets_too_deep : value_too_long));
      skip_value(static_cast<int>(nesting.depth()) + depth_);
      return false;
    }
  }
  Entry entry = read_json(line, text);
  if (!entry.puzzle && depth_ == 0) {
    source_.skip_line();
  }
  lines_.add(std::move(entry));
  return true;
}

// An item is a cell, or a text that is a row or a whole puzzle.
void BracketReader::read_item(char first) {
  const LineNumber line = source_.line();
  if (first == '#' || (first == '/' && source_.peek(1) == "/")) {
    source_.skip_line();
    return;
  }
  const bool quoted = first == '"' || first == '\'';
  const std::string ends = quoted ? std::string{first, '\n'} : " \t\n,;[]{}";
  std::string item(quoted ? 0 : 1, first);
  while (item.size() <= max_puzzle_bytes && !source_.peek(1).empty() &&
         !is_among(source_.peek(1).front(), ends)) {
    item += *source_.get();
  }
  source_.skip(quoted ? 1 : 0);

  if (!quoted && item.size() > 1 && is_digit(first) &&
      (item.ends_with('.') || item.ends_with(".0"))) {
    item.resize(item.find('.'));
  }
  if (trimmed(item).empty() || item == "null" || item == "None" || item == "nil") {
    item = ".";
  }
  if (quoted && item.size() > 2 && item.size() <= max_puzzle_bytes) {
    lines_.take(line, plain(item));
    return;
  }
  row_line_ = row_.empty() ? line : row_line_;
  row_.append(item) += ' ';
}

void BracketReader::end_row() {
  if (row_.empty()) {
    return;
  }
  const std::string text = plain(row_);
  row_.clear();
  const auto cells = words_of(text);
  // Sixteen cells that are not inside another list can only be a whole puzzle.
  if (cells.size() > max_size + 1 ||
      (depth_ == 1 && cells.size() == max_size && consists_of(text, "01234. "))) {
    lines_.add(read_line_of_cells(row_line_, cells));
  } else {
    lines_.take(row_line_, text);
  }
}

void BracketReader::skip_value(int depth) {
  Nesting nesting(depth);
  while (nesting.depth() > 0) {
    const auto c = source_.get();
    if (!c || (*c == '\n' && at_next_puzzle(source_))) {
      return;
    }
    nesting.pass(*c);
  }
  source_.skip_line();
}

bool BracketReader::fail(std::string_view cause) {
  lines_.add(fault_at(source_.line(), cause));
  return false;
}

}  // namespace ninefold::formats
