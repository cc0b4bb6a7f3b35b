#include "client/desktop/theme/fonts.hpp"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>
#include <QtMath>

namespace ninefold::desktop {
namespace {

// The application object holds the choice, as it holds the font.
constexpr const char* scale_property = "ninefold.text_scale";

/// Type that is large already grows half as fast, so that a title still fits a narrow window.
int half_scaled(int pixels) {
  return (pixels + scaled(pixels)) / 2;
}

qreal figure_advance(const QFontMetricsF& metrics, QChar character) {
  return metrics.horizontalAdvance(character.isDigit() ? QChar('0') : character);
}

/// Returns the height of the lines.
int break_lines(QTextLayout& layout, const QString& text, qreal width, Qt::Alignment side) {
  QTextOption option(side & Qt::AlignHorizontal_Mask);
  option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  layout.setTextOption(option);
  layout.setText(QString(text).replace('\n', QChar::LineSeparator));
  int height = 0;
  layout.beginLayout();
  for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
    line.setLineWidth(width);
    line.setPosition(QPointF(0, height));
    height += qCeil(line.height());
  }
  layout.endLayout();
  return height;
}

}  // namespace

void scale_text(int percent) {
  QCoreApplication::instance()->setProperty(scale_property, percent);
}

int scaled(int pixels) {
  const auto* application = QCoreApplication::instance();
  const int percent = application ? application->property(scale_property).toInt() : 0;
  return percent > 0 ? pixels * percent / 100 : pixels;
}

int grown(int pixels) {
  constexpr int line_of_text = 18;
  return pixels + scaled(line_of_text) - line_of_text;
}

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
    case Type::small: return font_for(scaled(12), QFont::Normal);
    case Type::body: break;
    case Type::strong: return font_for(scaled(14), QFont::DemiBold);
    case Type::heading: return font_for(scaled(18), QFont::Bold);
    case Type::title: return font_for(half_scaled(28), QFont::Bold);
    case Type::display: return font_for(half_scaled(44), QFont::Bold);
    case Type::caption: {
      QFont font = font_for(scaled(12), QFont::DemiBold);
      font.setCapitalization(QFont::AllUppercase);
      font.setLetterSpacing(QFont::AbsoluteSpacing, 0.4);
      return font;
    }
  }
  return font_for(scaled(14), QFont::Normal);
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

void draw_wrapped(QPainter& painter, const QRectF& box, Qt::Alignment side, const QString& text) {
  QTextLayout layout({}, painter.font());
  const qreal spare = box.height() - break_lines(layout, text, box.width(), side);
  const int drop = side.testFlag(Qt::AlignVCenter) && spare > 0 ? qFloor(spare / 2) : 0;
  layout.draw(&painter, box.topLeft() + QPointF(0, drop));
}

int wrapped_height(const QFont& font, int width, const QString& text) {
  QTextLayout layout({}, font);
  return break_lines(layout, text, width, Qt::AlignLeft);
}

}  // namespace ninefold::desktop
