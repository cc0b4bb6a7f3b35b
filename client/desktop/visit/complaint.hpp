#pragma once

#include <QString>
#include <functional>

namespace ninefold::desktop {

/// Shows why something failed, in the place where the player asked for it.
using Complaint = std::function<void(const QString& sentence)>;

}  // namespace ninefold::desktop
