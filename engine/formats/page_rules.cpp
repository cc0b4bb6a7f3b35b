#include "engine/formats/page_rules.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "engine/formats/plain_text.hpp"

namespace ninefold::formats {
namespace {

// A setting that is off, or that is about looks or tracking.
bool is_idle_setting(std::string_view part) {
  const std::string setting = lowered(part);
  const auto is_start = [&setting](std::string_view start) { return setting.starts_with(start); };
  const auto is_end = [&setting](std::string_view end) { return setting.ends_with(end); };
  return std::ranges::any_of(std::array{"utm_", "theme=", "color=", "colour="}, is_start) ||
         std::ranges::any_of(std::array{"=0", "=false", "=no", "=off"}, is_end);
}

// "ColourSudoku.aspx" and "coloursudoku.aspx" both give " colour sudoku aspx".
std::string spaced_words(std::string_view part) {
  constexpr std::string_view sudoku = "sudoku";
  const std::string lower = lowered(part);
  std::string words = " ";
  for (std::size_t i = 0; i < part.size(); ++i) {
    const bool hump =
        i > 0 && part[i] != lower[i] && is_letter(part[i - 1]) && part[i - 1] == lower[i - 1];
    const bool starts_word =
        hump || words.ends_with(sudoku) || std::string_view(lower).substr(i).starts_with(sudoku);
    if ((starts_word || !is_alphanumeric(part[i])) && words.back() != ' ') {
      words += ' ';
    }
    if (is_alphanumeric(part[i])) {
      words += lower[i];
    }
  }
  return words.substr(0, words.find_last_not_of(' ') + 1);
}

// Each word has a space before and after it. A redirection holds a second address, with a host too.
std::string words_of_page(std::string_view address) {
  std::string words;
  bool is_host = false;
  for (const std::string_view part : words_of(address, "/?&#")) {
    if (!is_host && !is_idle_setting(part)) {
      words += spaced_words(part);
    }
    is_host = part.ends_with(':');
  }
  return words + ' ';
}

}  // namespace

PageRules rules_of_page(std::string_view address) {
  const std::string words = words_of_page(address);
  const auto names = [&words](std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&words](std::string_view start) {
      return contains(words, ' ' + std::string(start));
    });
  };
  if (names({"anti ",      "antidiagonal", "antiking",  "antiknight",     "argyle",
             "arrow",      "asterisk",     "cage",      "calcudoku",      "center dot",
             "centre dot", "chaos",        "color ",    "colour ",        "consecutive",
             "disjoint",   "even odd",     "futoshiki", "girandola",      "greater than",
             "hyper ",     "irregular",    "jigsaw",    "kakuro",         "ken ken",
             "kenken",     "killer",       "kropki",    "nonconsecutive", "nonomino",
             "nrc ",       "odd even",     "renban",    "samurai",        "sandwich",
             "squiggly",   "str8ts",       "thermo",    "whisper",        "windoku",
             "xv "})) {
    return PageRules::unreadable;
  }
  return names({"diagonal", "sudoku x ", "x sudoku ", "variant x ", "type x ", "mode x "})
             ? PageRules::diagonals
             : PageRules::classic;
}

}  // namespace ninefold::formats
