#pragma once

#include <QCoreApplication>
#include <QString>
#include <string_view>

namespace ninefold::desktop {

/// `Text::tr("…")` marks a string of the desktop for translation. They all share this one context.
class Text {
  Q_DECLARE_TR_FUNCTIONS(ninefold::desktop::Text)
};

/// An English sentence or name that came from the engine, the client's core or a server, in the
/// user's language.
[[nodiscard]] QString translated(std::string_view english);

}  // namespace ninefold::desktop
