#pragma once

#include "client/desktop/visit/visit.hpp"
#include "client/desktop/widgets/button.hpp"

namespace ninefold::desktop {

/// Copies the visit's invite, and says so for a moment.
[[nodiscard]] Button* copy_invite_button(const Visit& visit);

}  // namespace ninefold::desktop
