#include "engine/grading/effort.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/techniques/singles.hpp"

namespace ninefold {
namespace {

/// The ways in which a single shows itself, from the plainest.
enum class Sight : std::uint8_t { last_in_house, in_region, in_line, naked };

/// People scan in different ways, and the mean of three predicts their times better than any one.
/// Each habit takes every single up to its sight at once, and looks further only if there is none.
constexpr std::array scanning_habits{Sight::last_in_house, Sight::in_line, Sight::naked};

Sight sight_of(const Single& single) {
  if (single.technique == Technique::naked_single) {
    return Sight::naked;
  }
  return single.house && is_region(*single.house) ? Sight::in_region : Sight::in_line;
}

/// The cells that are open to each sight.
class Sightings {
public:
  Sightings(const Position& position, std::span<const Single> singles) {
    for (const Single& single : singles) {
      cells_[static_cast<int>(sight_of(single))].insert(single.candidate.cell);
      if (completes_house(position, single)) {
        cells_[static_cast<int>(Sight::last_in_house)].insert(single.candidate.cell);
      }
    }
  }

  [[nodiscard]] int count(Sight sight) const { return cells_[static_cast<int>(sight)].size(); }

  [[nodiscard]] CellSet taken_by(Sight habit) const {
    CellSet taken;
    for (int i = 0; i < std::ssize(cells_) && (i <= static_cast<int>(habit) || taken.empty());
         ++i) {
      taken |= cells_[i];
    }
    return taken;
  }

private:
  std::array<CellSet, 4> cells_{};
};

bool is_single(Technique technique) {
  return technique <= Technique::naked_single;
}

int count_cells_changed(const Steps& steps) {
  CellSet cells;
  for (const Step& step : steps) {
    for (const auto* changes : {&step.placements, &step.removals}) {
      for (const Candidate change : *changes) {
        cells.insert(change.cell);
      }
    }
  }
  return cells.size();
}

}  // namespace

void Workload::record(const Position& position, const Steps& steps) {
  const bool singles = is_single(steps.front().technique);
  if (!singles) {
    hurdles_.push_back({steps.front().rating, count_cells_changed(steps)});
  } else if (!among_singles_) {
    // In whatever order singles are placed, they run out in the same position.
    record_singles(position);
  }
  among_singles_ = singles;
}

void Workload::record_dead_end(const Position& position) {
  // Nothing is known of the rest, so each blank is priced as a step of the hardest kind.
  hurdles_.insert(hurdles_.end(), position.blanks().size(), {highest_rating, 1});
}

void Workload::record_singles(const Position& start) {
  std::vector<Single> singles;
  for (const Sight habit : scanning_habits) {
    Position position = start;
    for (list_singles(position, singles); !singles.empty(); list_singles(position, singles)) {
      const Sightings open(position, singles);
      const CellSet taken = open.taken_by(habit);
      sweeps_.push_back({.placed = taken.size(),
                         .blanks = position.blanks().size(),
                         .candidates = position.candidate_count(),
                         .in_regions = open.count(Sight::in_region),
                         .in_lines = open.count(Sight::in_line),
                         .naked = open.count(Sight::naked)});
      for (const Single& single : singles) {
        if (taken.contains(single.candidate.cell)) {
          position.place(single.candidate.cell, single.candidate.digit);
        }
      }
    }
  }
}

int Workload::effort(const EffortModel& model) const {
  std::int64_t singles_ms = 0;
  for (const Sweep& sweep : sweeps_) {
    const std::int64_t openness = 100 * sweep.in_regions + model.line_percent * sweep.in_lines +
                                  model.naked_percent * sweep.naked + model.persistence_percent;
    // The fewer candidates a blank has, the more it looks like a single, and the longer it holds
    // the eye.
    const std::int64_t scan_ms = std::int64_t{100} * model.scan_ms * sweep.blanks * sweep.blanks /
                                 (openness * sweep.candidates);
    singles_ms += sweep.placed * (model.entry_ms + scan_ms);
  }
  std::int64_t ms = singles_ms / std::ssize(scanning_habits);

  constexpr std::int64_t unit_rating = 30;
  for (const Hurdle& hurdle : hurdles_) {
    const std::int64_t alone_ms = model.technique_ms * std::int64_t{hurdle.rating} * hurdle.rating /
                                  (unit_rating * unit_rating);
    // More openings are found sooner, but half of the time goes on seeing that nothing easier is.
    ms += (alone_ms + alone_ms / hurdle.cells_changed) / 2;
  }
  return static_cast<int>(ms / 100);
}

}  // namespace ninefold
