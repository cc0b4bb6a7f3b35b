#include "client/desktop/board/lettering.hpp"

#include <QGlyphRun>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "client/desktop/theme/fonts.hpp"

namespace ninefold::desktop {

void Lettering::add(char symbol, QPointF centre, const Style& style) {
  Batch& alike = batch(style);
  const Glyph& glyph = alike.glyph(symbol);
  alike.put(glyph, centre - QPointF(glyph.middle, 0));
}

double Lettering::add(std::string_view symbols, QPointF start, const Style& style) {
  Batch& alike = batch(style);
  for (const char symbol : symbols) {
    const Glyph& glyph = alike.glyph(symbol);
    alike.put(glyph, start);
    start.rx() += std::round(glyph.advance);
  }
  return start.x();
}

void Lettering::draw(QPainter& painter) const {
  for (const auto& [style, alike] : batches_) {
    QGlyphRun run;
    run.setRawFont(alike.font);
    run.setGlyphIndexes(alike.glyphs);
    run.setPositions(alike.positions);
    painter.setPen(QColor::fromRgba(std::get<QRgb>(style)));
    painter.drawGlyphRun(QPointF(), run);
  }
}

Lettering::Batch& Lettering::batch(const Style& style) {
  const auto [entry, fresh] = batches_.try_emplace({style.size, style.weight, style.colour.rgba()});
  Batch& alike = entry->second;
  if (fresh) {
    alike.font = QRawFont::fromFont(font_for(std::max(1, style.size), style.weight));
    alike.cap_height = alike.font.capHeight();
  }
  return alike;
}

const Lettering::Glyph& Lettering::Batch::glyph(char symbol) {
  const auto [entry, fresh] = known.try_emplace(symbol);
  if (fresh && font.isValid()) {
    const QList<quint32> indexes = font.glyphIndexesForString(QString(QLatin1Char(symbol)));
    entry->second = {.index = indexes.front(),
                     .advance = font.advancesForGlyphIndexes(indexes).front().x(),
                     .middle = font.boundingRect(indexes.front()).center().x()};
  }
  return entry->second;
}

void Lettering::Batch::put(const Glyph& glyph, QPointF start) {
  glyphs.push_back(glyph.index);
  positions.emplace_back(std::round(start.x()), std::round(start.y() + cap_height / 2));
}

}  // namespace ninefold::desktop
