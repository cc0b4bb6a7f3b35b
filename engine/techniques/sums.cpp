#include "engine/techniques/sums.hpp"

#include <array>

namespace ninefold {
namespace {

/// Tries the fillings of a few cells, and notes which candidates take part in one.
class FillingSearch {
public:
  FillingSearch(const Position& position, const OpenSum& open) : layout_(position.layout()) {
    for (const Cell cell : open.blanks) {
      slots_[count_++] = {cell, position.candidates(cell), position.candidates(cell)};
    }
    for (int i = count_ - 1; i > 0; --i) {
      const Slot& next = slots_[i];
      if (next.options.empty()) {
        return;
      }
      slots_[i - 1].least_after = next.least_after + next.options.front().value();
      slots_[i - 1].most_after = next.most_after + next.options.back().value();
    }
    fill(0, open.sum, false);
  }

  [[nodiscard]] std::vector<Candidate> unused() const {
    std::vector<Candidate> candidates;
    for (int i = 0; i < count_; ++i) {
      for (const Digit digit : slots_[i].unused) {
        candidates.push_back({slots_[i].cell, digit});
      }
    }
    return candidates;
  }

private:
  struct Slot {
    Cell cell;
    DigitSet options;
    DigitSet unused;
    Digit chosen{};
    int least_after = 0;
    int most_after = 0;
  };

  [[nodiscard]] DigitSet options_at(int index) const {
    DigitSet options = slots_[index].options;
    for (int i = 0; i < index; ++i) {
      if (layout_.peers(slots_[index].cell).contains(slots_[i].cell)) {
        options.erase(slots_[i].chosen);
      }
    }
    return options;
  }

  [[nodiscard]] bool has_unused_from(int index) const {
    for (int i = index; i < count_; ++i) {
      if (!slots_[i].unused.empty()) {
        return true;
      }
    }
    return false;
  }

  // Returns whether a filling was found. Only those that use a candidate for the first time are
  // sought; `fresh` says that an earlier cell does.
  bool fill(int index, int sum, bool fresh) {
    if (index == count_) {
      return true;
    }
    Slot& slot = slots_[index];
    bool found = false;
    for (const Digit digit : options_at(index)) {
      const int rest = sum - digit.value();
      const bool is_fresh = (fresh && !found) || slot.unused.contains(digit);
      if (rest < slot.least_after || rest > slot.most_after ||
          !(is_fresh || has_unused_from(index + 1))) {
        continue;
      }
      slot.chosen = digit;
      if (fill(index + 1, rest, is_fresh)) {
        slot.unused.erase(digit);
        found = true;
      }
    }
    return found;
  }

  const Layout& layout_;
  std::array<Slot, most_blanks_in_sum> slots_{};
  int count_ = 0;
};

}  // namespace

std::optional<Candidate> remainder_of(const Position& position, const CellSet& cells, int total) {
  const CellSet blanks = cells & position.blanks();
  if (blanks.empty() || blanks != CellSet{blanks.front()}) {
    return std::nullopt;
  }
  const Cell cell = blanks.front();
  const int rest = total - position.sum_of(cells);
  if (rest < 1 || rest > max_size || !position.candidates(cell).contains(Digit(rest))) {
    return std::nullopt;
  }
  return Candidate{cell, Digit(rest)};
}

std::vector<Candidate> misfits_of(const Position& position, const OpenSum& open) {
  return FillingSearch(position, open).unused();
}

}  // namespace ninefold
