#include "engine/formats/plain_text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstddef>
#include <utility>

namespace ninefold::formats {
namespace {

// A byte that is not UTF-8 is taken as Windows-1252, whose dots and spaces are those of Latin-1.
char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  const auto continues = [](char c) { return (c & 0xC0) == 0x80; };
  if (length < 2 || length > 4 || length > text.size() ||
      !std::ranges::all_of(text.substr(1, length - 1), continues)) {
    text.remove_prefix(1);
    return lead == 0x95 ? U'•' : lead;
  }
  char32_t code = lead & (0xFFU >> length);
  for (const char c : text.substr(1, length - 1)) {
    code = code << 6 | (c & 0x3F);
  }
  text.remove_prefix(length);
  return code;
}

std::string ascii_for(char32_t code) {
  static constexpr std::array<std::pair<std::u32string_view, std::string_view>, 9> equivalents{{
      {U"·•∙⋅・･◦○□☐▢⬜", "."},
      {U"…", "..."},
      {U"│┃║╎┆┊¦", "|"},
      {U"‐‑–—−", "-"},
      {U"×", "x"},
      {U"“”„", "\""},
      {U"‘’", "'"},
      {U"\u00A0\u2002\u2003\u2007\u2009\u202F\u3000", " "},
      {U"\u00AD\u200B\u200E\u200F\u2060\uFEFF", ""},
  }};
  if (code == '\t' || (code >= ' ' && code <= '~')) {
    return {static_cast<char>(code)};
  }
  if (code < ' ') {
    return " ";
  }
  if (code >= U'！' && code <= U'～') {
    return {static_cast<char>(code - U'！' + '!')};
  }
  for (const auto& [characters, ascii] : equivalents) {
    if (characters.find(code) != std::u32string_view::npos) {
      return std::string(ascii);
    }
  }
  const bool box_drawing = code >= U'─' && code <= U'╿';
  return {box_drawing ? '=' : foreign_character};
}

// The length of the colour code or tag that `text` starts with, or 0.
std::size_t markup_length(std::string_view text) {
  static constexpr std::array<std::string_view, 14> tags{"b",    "br",     "code", "color", "div",
                                                         "font", "i",      "p",    "pre",   "quote",
                                                         "span", "strong", "tt",   "u"};
  constexpr std::size_t longest = 80;

  text = text.substr(0, longest);
  if (text.starts_with("\x1B[")) {
    const std::size_t end = text.find_first_not_of("0123456789;", 2);
    return end == std::string_view::npos ? 0 : end + 1;
  }
  if (!is_among(text.front(), "<[")) {
    return 0;
  }
  const std::size_t end = text.find(text.front() == '<' ? '>' : ']');
  if (end == std::string_view::npos) {
    return 0;
  }
  const std::string_view inside = trimmed(text.substr(1, end - 1), "/");
  const std::string name = lowered(inside.substr(0, inside.find_first_of(" =")));
  return std::ranges::count(tags, name) > 0 ? end + 1 : 0;
}

}  // namespace

std::string plain(std::string_view line) {
  constexpr std::string_view no_break_space = "&nbsp;";
  std::string text;
  text.reserve(line.size());
  while (!line.empty()) {
    const char c = line.front();
    if (is_alphanumeric(c) || c == '.' || c == ' ') {
      text += c;
      line.remove_prefix(1);
    } else if (const std::size_t length = markup_length(line); length > 0) {
      line.remove_prefix(length);
    } else if (line.starts_with(no_break_space)) {
      text += ' ';
      line.remove_prefix(no_break_space.size());
    } else {
      text += ascii_for(take_character(line));
    }
  }
  return text;
}

std::string shown(std::string_view text) {
  constexpr std::size_t longest = 24;
  std::string safe = "'";
  for (const char c : text.substr(0, longest)) {
    safe += c >= ' ' && c <= '~' ? std::string{c} : "\uFFFD";
  }
  return safe + (text.size() > longest ? "…'" : "'");
}

std::string lowered(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), to_lower);
  return lower;
}

std::string_view trimmed(std::string_view text, std::string_view set) {
  text.remove_prefix(std::min(text.find_first_not_of(set), text.size()));
  return text.substr(0, text.find_last_not_of(set) + 1);
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators) {
  std::array<bool, 256> separates{};
  for (const char c : separators) {
    separates[static_cast<unsigned char>(c)] = true;
  }
  std::vector<std::string_view> words;
  std::size_t start = 0;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    if (i == text.size() || separates[static_cast<unsigned char>(text[i])]) {
      if (i > start) {
        words.push_back(text.substr(start, i - start));
      }
      start = i + 1;
    }
  }
  return words;
}

std::optional<int> number_in(std::string_view text) {
  int value = 0;
  if (!std::ranges::all_of(text, is_digit) ||
      std::from_chars(text.begin(), text.end(), value).ec != std::errc{}) {
    return std::nullopt;
  }
  return value;
}

}  // namespace ninefold::formats
