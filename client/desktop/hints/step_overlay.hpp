#pragma once

#include "client/core/hints/reveal.hpp"
#include "client/desktop/board/overlay.hpp"
#include "engine/techniques/position.hpp"

namespace ninefold::desktop {

/// Draws as much of a step as `reveal` allows. `position` is the one that the step starts from.
[[nodiscard]] Overlay overlay_of(const Step& step, const Position& position,
                                 client::Reveal reveal = client::Reveal::reasoning);

}  // namespace ninefold::desktop
