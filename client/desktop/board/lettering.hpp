#pragma once

#include <QColor>
#include <QFont>
#include <QList>
#include <QPointF>
#include <QRawFont>
#include <map>
#include <string_view>
#include <tuple>

class QPainter;

namespace ninefold::desktop {

/// Gathers a board's symbols and draws all that look alike in one call. A 16×16 board can hold
/// thousands of notes, and laying each out as text would take longer than a frame.
class Lettering {
public:
  struct Style {
    int size = 0;  ///< In pixels.
    QFont::Weight weight = QFont::Normal;
    QColor colour;
  };

  /// Centres a symbol by its ink, on whole pixels.
  void add(char symbol, QPointF centre, const Style& style);
  /// Sets symbols from the left end of their middle line, and returns where they end.
  double add(std::string_view symbols, QPointF start, const Style& style);

  void draw(QPainter& painter) const;

private:
  struct Glyph {
    quint32 index = 0;
    double advance = 0;
    double middle = 0;  ///< Of its ink, from its origin.
  };
  struct Batch {
    QRawFont font;
    double cap_height = 0;
    std::map<char, Glyph> known;
    QList<quint32> glyphs;
    QList<QPointF> positions;

    const Glyph& glyph(char symbol);
    void put(const Glyph& glyph, QPointF start);
  };

  Batch& batch(const Style& style);

  std::map<std::tuple<int, QFont::Weight, QRgb>, Batch> batches_;
};

}  // namespace ninefold::desktop
