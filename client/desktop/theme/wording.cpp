#include "client/desktop/theme/wording.hpp"

#include <algorithm>

namespace ninefold::desktop {

QString from_utf8(std::string_view text) {
  return QString::fromUtf8(QByteArrayView(text));
}

QString isolated(std::string_view name) {
  constexpr QChar first_strong_isolate(0x2068);
  constexpr QChar pop_isolate(0x2069);
  return first_strong_isolate + from_utf8(name) + pop_isolate;
}

QString clock_text(std::chrono::milliseconds time) {
  const std::chrono::hh_mm_ss parts(std::max(time, std::chrono::milliseconds(0)));
  const auto padded = [](auto part) {
    return QString::number(part.count()).rightJustified(2, '0');
  };
  if (parts.hours().count() > 0) {
    return QString::number(parts.hours().count()) + ':' + padded(parts.minutes()) + ':' +
           padded(parts.seconds());
  }
  return QString::number(parts.minutes().count()) + ':' + padded(parts.seconds());
}

QString precise_clock_text(std::chrono::milliseconds time) {
  return clock_text(time) + '.' + QString::number(std::max<qint64>(time.count(), 0) / 100 % 10);
}

QString ordinal(std::int64_t place) {
  const QString number = QString::number(place);
  switch (place / 10 % 10 == 1 ? 0 : place % 10) {
    case 1: return number + "st";
    case 2: return number + "nd";
    case 3: return number + "rd";
    default: return number + "th";
  }
}

QString counted(std::int64_t count, const QString& noun) {
  return QString::number(count) + ' ' + noun + (count == 1 ? "" : "s");
}

QString level_text(wire::Level level) {
  switch (level) {
    case wire::LEVEL_EASY: return "Easy";
    case wire::LEVEL_MEDIUM: return "Medium";
    case wire::LEVEL_HARD: return "Hard";
    case wire::LEVEL_EXPERT: return "Expert";
    case wire::LEVEL_MASTER: return "Master";
    default: return "Unknown level";
  }
}

QString variant_text(wire::Variant variant) {
  switch (variant) {
    case wire::VARIANT_CLASSIC: return "Classic";
    case wire::VARIANT_X: return "X";
    case wire::VARIANT_JIGSAW: return "Jigsaw";
    case wire::VARIANT_KILLER: return "Killer";
    default: return "Unknown variant";
  }
}

QString size_text(int size) {
  return QString("%1×%1").arg(size);
}

QString kind_text(const wire::PuzzleKind& kind) {
  const QString plain = level_text(kind.level()) + " · " + size_text(static_cast<int>(kind.size()));
  const bool classic = kind.variant() == wire::VARIANT_CLASSIC;
  return classic ? plain : variant_text(kind.variant()) + " · " + plain;
}

}  // namespace ninefold::desktop
