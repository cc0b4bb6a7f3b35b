#pragma once

#include <QString>
#include <cstdint>

#include "client/core/race_board.hpp"

namespace ninefold::desktop {

/// The one thing that the player most needs to know about their race just now.
struct Notice {
  enum class Tone : std::uint8_t { calm, news, good, wrong };

  Tone tone = Tone::calm;
  QString headline;
  QString detail;

  friend bool operator==(const Notice&, const Notice&) = default;
};

/// For a session that has a race, and its `game`.
[[nodiscard]] Notice notice_for(const client::Session& session, const client::RaceBoard& game,
                                client::Instant now);

}  // namespace ninefold::desktop
