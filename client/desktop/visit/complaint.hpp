#pragma once

#include <functional>

#include <QString>

namespace ninefold::desktop {

/// Shows why something failed, in the place where the player asked for it.
using Complaint = std::function<void(const QString& sentence)>;

}  // namespace ninefold::desktop
