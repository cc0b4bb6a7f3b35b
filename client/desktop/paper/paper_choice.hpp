#pragma once

#include <functional>

#include "client/desktop/widgets/segmented.hpp"

namespace ninefold::desktop {

/// Its index is that of `Paper`, and it starts at the usual one.
[[nodiscard]] Segmented* paper_choice(std::function<void()> chosen);

}  // namespace ninefold::desktop
