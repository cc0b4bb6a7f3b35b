#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "client/core/time.hpp"

/// Text for a terminal.
namespace ninefold::bot {

[[nodiscard]] bool is_utf8(std::string_view text);

/// The text with U+FFFD for each character that would steer a terminal or reorder its line, and for
/// each byte that is not UTF-8. All that comes from a server goes through it.
[[nodiscard]] std::string printable(std::string_view text);

/// The columns that the text takes, counting East Asian characters twice.
[[nodiscard]] std::size_t width_of(std::string_view text);

/// Such as "4:07.3".
[[nodiscard]] std::string clock_text(client::Millis time);

/// Such as "1 mistake" and "2 mistakes".
[[nodiscard]] std::string counted(std::int64_t count, std::string_view noun);

/// Rows in columns, a line for each. `alignment` has a '<' or a '>' for each column.
[[nodiscard]] std::string table(const std::vector<std::vector<std::string>>& rows,
                                std::string_view alignment);

}  // namespace ninefold::bot
