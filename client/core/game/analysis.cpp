#include "client/core/game/analysis.hpp"

#include "engine/grading/grade.hpp"

namespace ninefold::client {

Analysis analyse(const Puzzle& puzzle, std::optional<Level> level, const std::stop_token& stop) {
  const Result<Answer> answer = solve(puzzle, {.stop = stop});
  if (!answer) {
    return {};
  }
  Analysis analysis{.solutions = answer->solutions, .solution = answer->solution};
  if (analysis.unique()) {
    analysis.level = level ? *level : grade(puzzle).level;
  }
  return analysis;
}

}  // namespace ninefold::client
