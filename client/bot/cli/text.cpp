#include "client/bot/cli/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

#include <fmt/format.h>

namespace ninefold::bot {
namespace {

// Takes one character from the front; nothing, and one byte, where that is not UTF-8.
std::optional<char32_t> take_character(std::string_view& text) {
  const std::string_view start = text;
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  text.remove_prefix(1);
  if (length == 0) {
    return lead;
  }
  if (length == 1 || length > 4 || length > start.size()) {
    return std::nullopt;
  }
  char32_t character = lead & (0x7FU >> length);
  for (const char byte : start.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) {
      return std::nullopt;
    }
    character = character << 6U | (byte & 0x3FU);
  }
  constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  if (character < least[length] || character > 0x10FFFF || (character & ~0x7FFU) == 0xD800) {
    return std::nullopt;
  }
  text.remove_prefix(length - 1);
  return character;
}

bool steers(char32_t c) {
  const bool control = c < 0x20 || (c >= 0x7F && c < 0xA0);
  const bool line_or_direction = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return control || line_or_direction;
}

}  // namespace

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (!take_character(text)) {
      return false;
    }
  }
  return true;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const std::string_view before = text;
    const auto character = take_character(text);
    shown +=
        character && !steers(*character) ? before.substr(0, before.size() - text.size()) : "\uFFFD";
  }
  return shown;
}

std::size_t width_of(std::string_view text) {
  // fmt knows the widths, and tells them only by how much it pads. No text is wider than its bytes.
  const std::size_t padding = fmt::formatted_size("{:<{}}", text, text.size()) - text.size();
  return text.size() - padding;
}

std::string clock_text(client::Millis time) {
  const auto tenths = std::max<std::int64_t>(time.count(), 0) / 100;
  return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string table(const std::vector<std::vector<std::string>>& rows, std::string_view alignment) {
  std::vector<std::size_t> widths(alignment.size());
  for (const auto& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], width_of(row[column]));
    }
  }
  std::string lines;
  for (const auto& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - width_of(row[column]), ' ');
      lines += "  " + (alignment[column] == '<' ? row[column] + padding : padding + row[column]);
    }
    lines.erase(lines.find_last_not_of(' ') + 1);
    lines += '\n';
  }
  return lines;
}

}  // namespace ninefold::bot
