#include "engine/formats/web_link.hpp"

#include <algorithm>
#include <charconv>
#include <string>
#include <utility>

#include "engine/formats/cells.hpp"
#include "engine/formats/one_line.hpp"
#include "engine/formats/page_rules.hpp"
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
  const PageRules rules = rules_of_page(address);
  if (rules == PageRules::unreadable) {
    return fault_at(entry.line, "this link is to a variant whose rules cannot be read from it");
  }
  if (entry.puzzle && rules == PageRules::diagonals) {
    entry.puzzle->layout = *Layout::make({.size = entry.puzzle->givens.size(), .diagonals = true});
  }
  return entry;
}

// The dot of ".html" is not a blank.
std::string without_extension(std::string address) {
  const std::size_t end = std::min(address.find_first_of("?#"), address.size());
  const std::size_t dot = address.rfind('.', end);
  if (dot != std::string::npos) {
    const std::string extension = lowered(std::string_view(address).substr(dot + 1, end - dot - 1));
    const bool of_cells =
        std::ranges::all_of(extension, is_large_cell_symbol) && extension != "php";
    if (std::ranges::all_of(extension, is_letter) && !of_cells) {
      address.erase(dot, end - dot);
    }
  }
  return address;
}

std::optional<Entry> read_address(LineNumber line, const std::string& address) {
  if (auto solo = find_solo_id(line, address)) {
    return solo;
  }
  // Ids and times make long numbers too, so only a run near a 9×9 puzzle's length is a fault.
  constexpr std::size_t shortest_fault = 60;
  std::string parts = without_extension(address);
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

std::string without_web_links(std::string_view text) {
  std::string rest;
  for (const std::string_view word : words_of(text, " \t\"<>()[],;")) {
    if (!contains(word, "://")) {
      rest.append(word) += ' ';
    }
  }
  return rest;
}

// A link's own text often repeats its address, or shows its givens or their solution.
bool adds_nothing(const Entry& entry, const Entry& earlier) {
  if (!entry.puzzle || !earlier.puzzle) {
    return !entry.puzzle && !earlier.puzzle &&
           entry.puzzle.error().message == earlier.puzzle.error().message;
  }
  const Puzzle& puzzle = *entry.puzzle;
  return puzzle == *earlier.puzzle || completes(puzzle.givens, earlier.puzzle->givens);
}

}  // namespace

std::vector<Entry> find_puzzles_among_web_links(LineNumber line, std::string_view text) {
  std::vector<Entry> entries;
  for (const std::string_view word : words_of(text, around_address)) {
    auto entry = contains(word, "://") ? read_address(line, percent_decoded(word)) : std::nullopt;
    if (entry && (entries.empty() || !adds_nothing(*entry, entries.back()))) {
      entries.push_back(std::move(*entry));
    }
  }
  auto bare = find_puzzle_in_line(line, without_web_links(text));
  const auto is_linked = [&bare](const Entry& linked) {
    return !bare->puzzle || !linked.puzzle || bare->puzzle->givens == linked.puzzle->givens ||
           adds_nothing(*bare, linked);
  };
  if (bare && std::ranges::none_of(entries, is_linked)) {
    entries.push_back(std::move(*bare));
  }
  return entries;
}

}  // namespace ninefold::formats
