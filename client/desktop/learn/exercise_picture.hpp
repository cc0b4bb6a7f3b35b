#pragma once

#include "client/core/learn/attempt.hpp"
#include "client/desktop/board/overlay.hpp"
#include "client/desktop/board/picture.hpp"

/// Exercises as a board shows them.
namespace ninefold::desktop {

[[nodiscard]] BoardPicture picture_of(const client::Exercise& exercise);
/// With the selection and the digits placed, until the attempt is over.
[[nodiscard]] BoardPicture picture_of(const client::Attempt& attempt);

/// The candidates struck out, where to look and the claim at fault; in the end, the whole step.
[[nodiscard]] Overlay overlay_of(const client::Attempt& attempt);

}  // namespace ninefold::desktop
