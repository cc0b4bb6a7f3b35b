#pragma once

#include <array>
#include <cstdint>
#include <ranges>
#include <string_view>

namespace ninefold {

/// A seeded generator that gives the same numbers on every platform, which the standard library's
/// distributions and shuffle do not. It is not for secrets.
class Random {
public:
  explicit Random(std::uint64_t seed);
  /// Each `stream` of one seed is independent of the others.
  explicit Random(std::string_view seed, std::uint64_t stream = 0);

  std::uint64_t next();
  /// Uniform from 0 to `bound` - 1.
  int below(int bound);

  template <std::ranges::random_access_range Range>
  void shuffle(Range&& range) {
    const auto items = std::ranges::begin(range);
    for (auto left = static_cast<int>(std::ranges::size(range)); left > 1; --left) {
      std::ranges::iter_swap(items + (left - 1), items + below(left));
    }
  }

private:
  // xoshiro256**: wide enough that a race's seed cannot be found by trying every state.
  std::array<std::uint64_t, 4> state_{};
};

}  // namespace ninefold
