#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ninefold::cli {

inline constexpr std::string_view program_name = "ninefold-puzzle";

/// What a batch of puzzles has to say.
struct Report {
  std::string output;
  std::vector<std::string> messages;
  std::uint64_t puzzles = 0;
  bool failed = false;
  /// Nothing after this batch is worth doing.
  bool last = false;
};

}  // namespace ninefold::cli
