#pragma once

#include <QColor>
#include <array>
#include <chrono>
#include <cstdint>

namespace ninefold::desktop {

inline constexpr int control_radius = 8;
inline constexpr int card_radius = 12;
inline constexpr std::chrono::milliseconds motion_length{150};

enum class Scheme : std::uint8_t {
  light,
  dark,
  contrast,  ///< White and yellow on black, with strong lines.
  print,     ///< Black on white, for paper. It is never in force.
};

/// Every colour of the client. Each ink keeps a contrast of 4.5:1 on `window` and `card`.
struct Theme {
  Scheme scheme;
  QColor window;
  QColor card;
  QColor text;   ///< Also givens.
  QColor quiet;  ///< Also notes.
  QColor thin_line;
  QColor box_line;
  QColor accent;     ///< Also entered digits, and this player among the racers.
  QColor on_accent;  ///< Ink on `accent` and on a racer's colour.
  QColor peers;
  QColor same_digit;
  QColor selection;
  QColor wrong;
  QColor wrong_ground;
  QColor good;
  std::array<QColor, 16> others;

  /// Whether its inks are lighter than its grounds.
  [[nodiscard]] bool dark() const { return scheme == Scheme::dark || scheme == Scheme::contrast; }
  /// The colour of the racer at `index` in a list where this player is at `own`, or is not (-1).
  [[nodiscard]] QColor racer(int index, int own) const;
};

/// A colour by name, such as `&Theme::quiet`, for whatever outlives a change of theme.
using Ink = QColor Theme::*;

[[nodiscard]] const Theme& theme(Scheme scheme);

/// The theme in force. Read it when painting, and keep no copy: a change repaints every widget.
/// One that caches pixels drops them on QEvent::PaletteChange.
[[nodiscard]] const Theme& theme();

/// Puts a theme in force for the whole application, with its font and palette.
void apply_theme(Scheme scheme);

/// Whether things may move. When not, an animation jumps to its end.
[[nodiscard]] bool motion_allowed();
void allow_motion(bool allowed);

/// The colour that lies `share` of the way from `from` to `to`.
[[nodiscard]] QColor blend(const QColor& from, const QColor& to, float share);

}  // namespace ninefold::desktop
