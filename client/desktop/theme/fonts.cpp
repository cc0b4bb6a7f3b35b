#include "client/desktop/theme/fonts.hpp"

#include <QFontMetricsF>
#include <QPainter>

namespace ninefold::desktop {
namespace {

qreal figure_advance(const QFontMetricsF& metrics, QChar character) {
  return metrics.horizontalAdvance(character.isDigit() ? QChar('0') : character);
}

}  // namespace

QFont font_for(int pixels, QFont::Weight weight) {
  QFont font;
  font.setFamilies({"Inter", "sans-serif"});
  font.setPixelSize(pixels);
  font.setWeight(weight);
  font.setHintingPreference(QFont::PreferVerticalHinting);
  font.setStyleStrategy(QFont::NoSubpixelAntialias);
  return font;
}

QFont font_for(Type type) {
  switch (type) {
    case Type::small: return font_for(12, QFont::Normal);
    case Type::body: break;
    case Type::strong: return font_for(14, QFont::DemiBold);
    case Type::heading: return font_for(18, QFont::Bold);
    case Type::title: return font_for(28, QFont::Bold);
    case Type::display: return font_for(44, QFont::Bold);
    case Type::caption: {
      QFont font = font_for(12, QFont::DemiBold);
      font.setCapitalization(QFont::AllUppercase);
      font.setLetterSpacing(QFont::AbsoluteSpacing, 0.4);
      return font;
    }
  }
  return font_for(14, QFont::Normal);
}

qreal figures_width(const QFont& font, const QString& text) {
  const QFontMetricsF metrics(font);
  qreal width = 0;
  for (const QChar character : text) {
    width += figure_advance(metrics, character);
  }
  return width;
}

void draw_figures(QPainter& painter, const QRectF& box, Qt::Alignment side, const QString& text) {
  const QFontMetricsF metrics(painter.font());
  const qreal spare = box.width() - figures_width(painter.font(), text);
  qreal x = box.left();
  if (side.testFlag(Qt::AlignRight)) {
    x += spare;
  } else if (side.testFlag(Qt::AlignHCenter)) {
    x += spare / 2;
  }
  for (const QChar character : text) {
    const qreal advance = figure_advance(metrics, character);
    painter.drawText(QRectF(x, box.top(), advance, box.height()),
                     Qt::AlignCenter | Qt::TextDontClip, character);
    x += advance;
  }
}

void draw_elided(QPainter& painter, const QRectF& box, Qt::Alignment side, const QString& text) {
  const QFontMetricsF metrics(painter.font());
  const Qt::Alignment alignment =
      (side & Qt::AlignHorizontal_Mask) | Qt::AlignAbsolute | Qt::AlignVCenter;
  painter.drawText(box, static_cast<int>(alignment) | Qt::TextSingleLine,
                   metrics.elidedText(text, Qt::ElideRight, box.width()));
}

}  // namespace ninefold::desktop
