#pragma once

#include <QString>
#include <optional>

#include "client/core/hints/hint.hpp"
#include "client/core/hints/reveal.hpp"
#include "client/desktop/board/overlay.hpp"

namespace ninefold::desktop {

/// One step of a hint, in words and on the board.
struct Telling {
  QString title;
  QString text;
  QString aside;  ///< What the player should know besides. Often empty.
  bool trouble = false;
  Overlay overlay;
  std::optional<Technique> technique;
};

[[nodiscard]] Telling tell(const client::Hint& hint, client::Reveal reveal, const Layout& layout);

}  // namespace ninefold::desktop
