#include "client/desktop/theme/appearance.hpp"

#include <algorithm>

namespace ninefold::desktop {

std::optional<Appearance> appearance_named(std::string_view word) {
  const auto* found = std::ranges::find(appearance_names, word);
  if (found == appearance_names.end()) {
    return std::nullopt;
  }
  return static_cast<Appearance>(found - appearance_names.begin());
}

}  // namespace ninefold::desktop
