#pragma once

#include <QWidget>
#include <string_view>

#include "client/desktop/pages/shell.hpp"

namespace ninefold::desktop {

/// The servers that the player last used, but for the one with the pin `present`, each with a
/// button that goes there. Empty and hidden if there are none.
[[nodiscard]] QWidget* server_list(const Shell& shell, std::string_view present);

/// Its name, or its address while that is not known, for use in a sentence.
[[nodiscard]] QString server_text(const client::KnownServer& server);

}  // namespace ninefold::desktop
