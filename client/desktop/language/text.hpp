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
/// user's language. It is recognised by the catalogue's patterns, and what filled their gaps, such
/// as a name or a path, is kept as it is. A sentence that fits no pattern stays English.
[[nodiscard]] QString translated(std::string_view english);

}  // namespace ninefold::desktop
