#pragma once

#include <QFont>
#include <QRectF>
#include <QString>
#include <cstdint>

class QPainter;

namespace ninefold::desktop {

/// The type scale, at 100%.
enum class Type : std::uint8_t {
  small,    ///< 12 px.
  caption,  ///< 12 px capitals, over a card or a control.
  body,     ///< 14 px.
  strong,   ///< 14 px semibold: names and buttons.
  heading,  ///< 18 px bold.
  title,    ///< 28 px bold.
  display,  ///< 44 px bold: the clock and the room code.
};

/// Sets the size of text, in percent, for the widgets that are made from now on.
void scale_text(int percent);
/// A length that must grow with the text, such as the height of a row.
[[nodiscard]] int scaled(int pixels);
/// The height of something that holds one line of text, and is that high at 100%.
[[nodiscard]] int grown(int pixels);

/// Inter, or else the system's font, at the player's size of text.
[[nodiscard]] QFont font_for(Type type);
/// Exactly that many pixels, whatever the size of text.
[[nodiscard]] QFont font_for(int pixels, QFont::Weight weight);

/// Draws one line, centred vertically, with every digit as wide as the widest, so that a running
/// clock stands still and columns line up. Qt 6.4 cannot ask a font for such figures.
void draw_figures(QPainter& painter, const QRectF& box, Qt::Alignment side, const QString& text);
[[nodiscard]] qreal figures_width(const QFont& font, const QString& text);

/// Draws one line of plain text, centred vertically, with "…" for what does not fit.
void draw_elided(QPainter& painter, const QRectF& box, Qt::Alignment side, const QString& text);

/// Draws plain text in as many lines as it takes. A word that is wider than the box is broken.
void draw_wrapped(QPainter& painter, const QRectF& box, Qt::Alignment side, const QString& text);
[[nodiscard]] int wrapped_height(const QFont& font, int width, const QString& text);

}  // namespace ninefold::desktop
