#include "client/desktop/theme/wording.hpp"

#include <QDateTime>
#include <QLocale>
#include <algorithm>

#include "client/desktop/language/text.hpp"
#include "proto/puzzle_messages.hpp"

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
  return clock_text(time) + QLocale().decimalPoint() +
         QString::number(std::max<qint64>(time.count(), 0) / 100 % 10);
}

QString moment_text(std::chrono::milliseconds since_1970) {
  const QDateTime then = QDateTime::fromMSecsSinceEpoch(since_1970.count());
  const QString hour = QLocale().toString(then.time(), Text::tr("HH:mm", "the form of a time"));
  switch (then.date().daysTo(QDate::currentDate())) {
    case 0: return Text::tr("Today, %1").arg(hour);
    case 1: return Text::tr("Yesterday, %1").arg(hour);
    default: return QLocale().toString(then.date(), Text::tr("d MMM yyyy", "the form of a date"));
  }
}

QString ordinal(std::int64_t place) {
  switch (place / 10 % 10 == 1 ? 0 : place % 10) {
    case 1: return Text::tr("%1st").arg(place);
    case 2: return Text::tr("%1nd").arg(place);
    case 3: return Text::tr("%1rd").arg(place);
    default: return Text::tr("%1th").arg(place);
  }
}

QString counted(std::int64_t count, const QString& noun) {
  return QString::number(count) + ' ' + noun + (count == 1 ? "" : "s");
}

QString level_text(Level level) {
  switch (level) {
    case Level::easy: return Text::tr("Easy");
    case Level::medium: return Text::tr("Medium");
    case Level::hard: return Text::tr("Hard");
    case Level::expert: return Text::tr("Expert");
    case Level::master: return Text::tr("Master");
    case Level::beyond: break;
  }
  return Text::tr("Beyond master");
}

QString level_text(wire::Level level) {
  const auto* known =
      std::ranges::find(all_levels, level, [](Level one) { return proto::to_wire(one); });
  return known == all_levels.end() ? Text::tr("Unknown level") : level_text(*known);
}

QString variant_text(Variant variant) {
  switch (variant) {
    case Variant::classic: break;
    case Variant::x: return Text::tr("X", "the variant");
    case Variant::jigsaw: return Text::tr("Jigsaw");
    case Variant::killer: return Text::tr("Killer");
  }
  return Text::tr("Classic");
}

QString variant_text(wire::Variant variant) {
  const auto* known = std::ranges::find(all_variants, variant, [](Variant one) {
    return proto::to_wire(PuzzleKind{.variant = one}).variant();
  });
  return known == all_variants.end() ? Text::tr("Unknown variant") : variant_text(*known);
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
