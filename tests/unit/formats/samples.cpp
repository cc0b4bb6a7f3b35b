#include "tests/unit/formats/samples.hpp"

#include <sstream>

#include <gtest/gtest.h>

#include "engine/formats/reader.hpp"

namespace ninefold::formats {

std::vector<Entry> entries_in(std::string_view text) {
  std::istringstream stream{std::string(text)};
  Reader reader(stream);
  std::vector<Entry> entries;
  while (auto entry = reader.next()) {
    entries.push_back(std::move(*entry));
  }
  return entries;
}

std::vector<std::string> found_in(std::string_view text) {
  std::vector<std::string> found;
  for (const Entry& entry : entries_in(text)) {
    found.push_back(entry.puzzle ? entry.puzzle->givens.line() : entry.puzzle.error().message);
  }
  return found;
}

Puzzle puzzle_in(std::string_view text) {
  const auto entries = entries_in(text);
  if (entries.size() != 1 || !entries[0].puzzle) {
    ADD_FAILURE() << text << "\nreads as " << testing::PrintToString(found_in(text));
    return {};
  }
  return *entries[0].puzzle;
}

std::string laid_out(std::string_view line, std::string_view pattern, std::string_view blank) {
  std::string text;
  for (int round = 1; !line.empty(); ++round) {
    for (const char c : pattern) {
      if (c == '%') {
        text += line.front() == '.' ? blank : line.substr(0, 1);
        line.remove_prefix(1);
      } else {
        text += c == '$' ? std::to_string(round) : std::string{c};
      }
    }
  }
  return text;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) {
    all += text;
  }
  return all;
}

std::string rows_of(std::string_view line, std::string_view blank) {
  return laid_out(line, "%%%%%%%%%\n", blank);
}

std::string banded(std::string_view line, std::string_view row, std::string_view border,
                   std::string_view blank) {
  const std::string band = repeated(row, 3);
  return laid_out(line, band + std::string(border) + band + std::string(border) + band, blank);
}

}  // namespace ninefold::formats
