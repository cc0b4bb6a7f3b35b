#pragma once

#include <string>

#include "proto/invite.hpp"

namespace ninefold::app {

/// Tells the host who can use an invite to `invited`, and how to let more people in.
[[nodiscard]] std::string reach_notice(const proto::Address& listening,
                                       const proto::Address& invited);

}  // namespace ninefold::app
