#include "engine/formats/web_link.hpp"

#include <algorithm>
#include <charconv>

#include "engine/formats/cells.hpp"
#include "engine/formats/one_line.hpp"
#include "engine/formats/solo.hpp"

namespace ninefold::formats {
namespace {

constexpr std::string_view around_address = " \t\"<>()[]";

std::string percent_decoded(std::string_view address) {
  std::string text;
  for (std::size_t i = 0; i < address.size(); ++i) {
    const std::string_view hex = address.substr(i + 1, 2);
    unsigned char code = 0;
    const bool escaped = address[i] == '%' && hex.size() == 2 &&
                         std::from_chars(hex.begin(), hex.end(), code, 16).ptr == hex.end();
    text += escaped ? static_cast<char>(code) : address[i];
    i += escaped ? 2 : 0;
  }
  return text;
}

// The address of a page for a variant carries the givens as a classic one does, but not the rules.
Entry with_rules_of_page(Entry entry, std::string_view address) {
  const std::string page = lowered(address);
  const auto names = [&page](std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&page](std::string_view w) { return contains(page, w); });
  };
  if (names({"jigsaw", "killer", "windoku", "kenken", "str8ts"})) {
    return fault_at(entry.line, "this link is to a variant whose rules cannot be read from it");
  }
  if (entry.puzzle && names({"sudokux.", "sudokux/", "sudoku-x", "sudoku_x", "x-sudoku"})) {
    entry.puzzle->layout = *Layout::make({.size = entry.puzzle->givens.size(), .diagonals = true});
  }
  return entry;
}

std::optional<Entry> read_address(LineNumber line, const std::string& address) {
  if (auto solo = find_solo_id(line, address)) {
    return solo;
  }
  // Ids and times make long numbers too, so only a run near a 9×9 puzzle's length is a fault.
  constexpr std::size_t shortest_fault = 60;
  std::string parts = address;
  std::ranges::replace(parts, '?', ' ');
  auto entry = find_puzzle_in_line(line, parts);
  if (!entry || !entry->puzzle) {
    std::ranges::replace_if(parts, [](char c) { return !is_digit(c) && c != '.'; }, ' ');
    const auto is_long = [](std::string_view run) { return run.size() >= shortest_fault; };
    if (std::ranges::none_of(words_of(parts), is_long)) {
      return std::nullopt;
    }
    entry = find_puzzle_in_line(line, parts);
  }
  return entry ? std::optional(with_rules_of_page(std::move(*entry), address)) : std::nullopt;
}

}  // namespace

std::optional<Entry> find_puzzle_in_web_link(LineNumber line, std::string_view text) {
  for (const std::string_view word : words_of(text, around_address)) {
    if (contains(word, "://")) {
      if (auto entry = read_address(line, percent_decoded(word))) {
        return entry;
      }
    }
  }
  return std::nullopt;
}

std::string without_web_links(std::string_view text) {
  std::string rest;
  for (const std::string_view word : words_of(text, " \t\"<>()[],;")) {
    if (!contains(word, "://")) {
      rest.append(word) += ' ';
    }
  }
  return rest;
}

}  // namespace ninefold::formats
