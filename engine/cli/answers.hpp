#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "engine/formats/writer.hpp"
#include "engine/puzzle.hpp"
#include "engine/result.hpp"

// What each command that reads puzzles says about one of them.

namespace ninefold::cli {

/// Why there is no answer: a word for standard output, and a cause for standard error.
struct Refusal {
  std::string_view word;
  std::string cause;
};

struct SolveQuestion {};

struct CountQuestion {
  std::uint64_t limit = 1'000'000;
};

struct GradeQuestion {
  bool json = false;
};

struct ExplainQuestion {
  bool json = false;
};

struct ConvertQuestion {
  std::optional<formats::Format> format;
};

using Question =
    std::variant<SolveQuestion, CountQuestion, GradeQuestion, ExplainQuestion, ConvertQuestion>;

/// The answer as whole lines.
Result<std::string, Refusal> answer(const Question& question, const Puzzle& puzzle);

/// What stands in the output in place of a refused answer, so that lines still match puzzles.
[[nodiscard]] std::string placeholder(const Question& question, const Refusal& refusal);

}  // namespace ninefold::cli
