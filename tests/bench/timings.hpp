#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace ninefold::bench {

/// How long something took, each time that it was done.
class Timings {
public:
  void time(const auto& work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double, std::milli> taken =
        std::chrono::steady_clock::now() - began;
    sorted_.insert(std::ranges::upper_bound(sorted_, taken.count()), taken.count());
  }

  [[nodiscard]] std::size_t count() const { return sorted_.size(); }
  /// In milliseconds. 50 gives the median, and 100 the worst.
  [[nodiscard]] double percentile(std::size_t percent) const {
    return sorted_.at((count() * percent + 99) / 100 - 1);
  }

private:
  std::vector<double> sorted_;
};

}  // namespace ninefold::bench
