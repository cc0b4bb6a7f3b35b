#pragma once

#include <QString>
#include <cstdint>

#include "proto/invite.hpp"

namespace ninefold::desktop {

/// From where an address can be reached, at best. The wider compares greater.
enum class Reach : std::uint8_t { this_computer, local_network, anywhere };

/// Judged from the text alone, with no look-up.
[[nodiscard]] Reach reach_of(const proto::Address& address);

/// Says who can use an invite to this address.
[[nodiscard]] QString reach_sentence(const proto::Address& address);

}  // namespace ninefold::desktop
