#pragma once

#include <cstdint>
#include <optional>
#include <set>

#include "client/core/learn/exercise.hpp"

namespace ninefold::client {

/// What a learner has marked on an exercise.
struct Claims {
  std::set<Candidate> placed;
  std::set<Candidate> struck;

  [[nodiscard]] bool empty() const { return placed.empty() && struck.empty(); }

  friend bool operator==(const Claims&, const Claims&) = default;
};

struct Judgement {
  enum class Kind : std::uint8_t {
    right,        ///< The whole of `step`, and nothing that the technique does not show.
    partly,       ///< All is sound, but `step` strikes out `missing` more.
    nothing,      ///< There is no claim.
    clash,        ///< The digit is placed in sight of the same digit in `witness`.
    wrong_digit,  ///< The digit is placed, and the solution has another.
    true_digit,   ///< The digit is struck out, and the solution has it.
    other_way,    ///< The claim is true, but it takes the technique `other`.
    unproven,     ///< The claim is true, but no pattern shows it yet.
  };

  [[nodiscard]] bool faulty() const { return kind >= Kind::clash; }

  Kind kind = Kind::nothing;
  /// The claim at fault, and whether it is a placement.
  Candidate claim;
  bool placed = false;

  std::optional<Step> step;
  int missing = 0;
  Cell witness;
  Technique other = Technique::hidden_single;
};

/// Any instance of the technique is right, and so are several at once. Of the faults, a false claim
/// is named before one that is merely unproven.
[[nodiscard]] Judgement judge(const Exercise& exercise, const Claims& claims);

}  // namespace ninefold::client
