#pragma once

#include <functional>

#include "client/desktop/widgets/segmented.hpp"
#include "engine/kind.hpp"
#include "proto/puzzle.pb.h"

namespace ninefold::desktop {

/// Its index is that of `all_levels`.
[[nodiscard]] Segmented* level_choice(std::function<void(Level)> chosen);

/// The three controls that choose a kind of puzzle. Their owner lays them out.
class KindChoice {
public:
  explicit KindChoice(std::function<void()> chosen);

  [[nodiscard]] wire::PuzzleKind kind() const;
  void set_kind(const wire::PuzzleKind& kind) const;

  Segmented* const size;
  Segmented* const variant;
  Segmented* const level;
};

}  // namespace ninefold::desktop
