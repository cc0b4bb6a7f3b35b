#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/cli/report.hpp"

namespace ninefold::cli {

/// Prints a line on standard error after the program's name, without control characters.
void complain(std::string_view message);

/// Puts reports on standard output and standard error, with progress if that is a terminal.
class Console {
public:
  /// `total` is the number of puzzles to come, if known.
  explicit Console(std::optional<std::uint64_t> total = std::nullopt);
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  /// Ends the program if the output is closed or full. Puzzles may put an empty line before
  /// themselves: the first one's is dropped.
  void print(const Report& report);

  [[nodiscard]] bool failed() const { return failed_; }
  [[nodiscard]] std::uint64_t puzzles() const { return puzzles_; }

private:
  using Clock = std::chrono::steady_clock;

  void draw_progress();
  void erase_progress();

  std::optional<std::uint64_t> total_;
  bool shows_progress_;
  bool shares_terminal_;
  Clock::time_point next_drawing_ = Clock::now();
  bool progress_drawn_ = false;
  bool printed_ = false;
  bool failed_ = false;
  std::uint64_t puzzles_ = 0;
};

}  // namespace ninefold::cli
