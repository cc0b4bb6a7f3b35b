#pragma once

#include <QString>
#include <chrono>
#include <cstdint>
#include <string_view>

#include "engine/kind.hpp"
#include "proto/puzzle.pb.h"

/// How the client writes times, places and names.
namespace ninefold::desktop {

[[nodiscard]] QString from_utf8(std::string_view text);

/// A name for use inside a sentence, whose order a right-to-left name then cannot disturb.
[[nodiscard]] QString isolated(std::string_view name);

/// "3:42" or "1:03:42", rounded down.
[[nodiscard]] QString clock_text(std::chrono::milliseconds time);
/// "3:42.7", for where a tenth of a second decides.
[[nodiscard]] QString precise_clock_text(std::chrono::milliseconds time);
/// "Today, 14:05", "Yesterday, 09:30" or "3 Mar 2026", in local time.
[[nodiscard]] QString moment_text(std::chrono::milliseconds since_1970);

/// "1st", "2nd", "11th".
[[nodiscard]] QString ordinal(std::int64_t place);
/// "1 mistake", "2 mistakes".
[[nodiscard]] QString counted(std::int64_t count, const QString& noun);

[[nodiscard]] QString level_text(Level level);
[[nodiscard]] QString level_text(wire::Level level);
[[nodiscard]] QString variant_text(Variant variant);
[[nodiscard]] QString variant_text(wire::Variant variant);
/// "9×9".
[[nodiscard]] QString size_text(int size);
/// "Hard · 9×9" or "Killer · Hard · 9×9".
[[nodiscard]] QString kind_text(const wire::PuzzleKind& kind);

}  // namespace ninefold::desktop
