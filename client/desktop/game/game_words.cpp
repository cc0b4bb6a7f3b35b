#include "client/desktop/game/game_words.hpp"

#include <QStringList>

#include "client/desktop/language/text.hpp"
#include "client/desktop/theme/wording.hpp"
#include "proto/puzzle_messages.hpp"

namespace ninefold::desktop {

QString level_name(Level level) {
  return level == Level::beyond ? Text::tr("Beyond master") : level_text(proto::to_wire(level));
}

QString variant_name(Variant variant) {
  return variant_text(proto::to_wire(PuzzleKind{.variant = variant}).variant());
}

QString game_title(const Layout& layout, std::optional<Level> level) {
  QStringList parts;
  if (layout.variant() != Variant::classic) {
    parts << variant_name(layout.variant());
  }
  if (level) {
    parts << level_name(*level);
  }
  parts << size_text(layout.size());
  return parts.join(" · ");
}

QString level_gist(Level level) {
  switch (level) {
    case Level::easy: return Text::tr("Scan for the one place that a digit can go.");
    case Level::medium: return Text::tr("Fewer givens, and still one digit at a time.");
    case Level::hard: return Text::tr("Take notes: pairs, triples and locked candidates.");
    case Level::expert: return Text::tr("Patterns across the grid, such as fish and wings.");
    case Level::master: return Text::tr("Chains of reasoning, but never a guess.");
    case Level::beyond: break;
  }
  return Text::tr("Harder than every technique that Ninefold knows.");
}

QString variant_gist(Variant variant) {
  switch (variant) {
    case Variant::classic: break;
    case Variant::x:
      return Text::tr("Every row, column and box holds each digit once, and so do both diagonals.");
    case Variant::jigsaw:
      return Text::tr("Every row, column and outlined piece holds each digit once.");
    case Variant::killer:
      return Text::tr(
          "Every row, column and box holds each digit once. The digits in a dashed cage differ, "
          "and add up to its number.");
  }
  return Text::tr("Every row, column and box holds each digit once.");
}

}  // namespace ninefold::desktop
