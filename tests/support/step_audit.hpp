#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/techniques/ladder.hpp"

namespace ninefold::test {

/// The steps that one technique finds, whether or not an easier one would find any.
[[nodiscard]] Steps steps_of(Technique technique, const Position& position);

/// Holds the techniques against the search, which shares no reasoning with them.
class StepAudit {
public:
  /// Solves a puzzle that has one solution or more, and checks every step that is open on the way:
  /// those of the easiest technique and, wherever singles have just run out, those of all the rest.
  void check(const Puzzle& puzzle);

  /// A sentence for each step that contradicts a solution or changes nothing.
  [[nodiscard]] const std::vector<std::string>& faults() const { return faults_; }
  [[nodiscard]] TechniqueSet techniques_met() const { return met_; }
  [[nodiscard]] std::int64_t steps_checked() const { return checked_; }

private:
  std::vector<std::string> faults_;
  TechniqueSet met_;
  std::int64_t checked_ = 0;
};

}  // namespace ninefold::test
