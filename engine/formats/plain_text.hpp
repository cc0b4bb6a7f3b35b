#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ninefold::formats {

/// In plain text, the stand-in for a character that has no ASCII equivalent.
inline constexpr char foreign_character = '\x7F';

/// A line as it looks, in ASCII with one byte a character. Middle dots, box drawing, no-break
/// spaces and full-width forms become their equivalents; colour codes, HTML and forum tags go.
[[nodiscard]] std::string plain(std::string_view line);

/// A short piece of any text, in quotes and safe to print.
[[nodiscard]] std::string shown(std::string_view text);

// Unlike those of <cctype>, these do not depend on the locale.
constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
constexpr char to_lower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr bool is_letter(char c) {
  return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}
constexpr bool is_alphanumeric(char c) {
  return is_digit(c) || is_letter(c);
}
constexpr bool is_among(char c, std::string_view set) {
  return set.find(c) != std::string_view::npos;
}
constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
constexpr bool consists_of(std::string_view text, std::string_view set) {
  return text.find_first_not_of(set) == std::string_view::npos;
}

inline constexpr std::string_view white_space = " \t\n";
inline constexpr std::string_view decimal_digits = "0123456789";

[[nodiscard]] std::string lowered(std::string_view text);
[[nodiscard]] std::string_view trimmed(std::string_view text, std::string_view set = white_space);
/// The runs of characters between those of `separators`. None is empty.
[[nodiscard]] std::vector<std::string_view> words_of(std::string_view text,
                                                     std::string_view separators = white_space);
/// The value of text that is all digits and fits an int.
[[nodiscard]] std::optional<int> number_in(std::string_view text);

}  // namespace ninefold::formats
