#include "client/desktop/theme/theme.hpp"

#include <QApplication>
#include <QPalette>
#include <QToolTip>
#include <QWidget>
#include <cmath>

#include "client/desktop/theme/fonts.hpp"

namespace ninefold::desktop {
namespace {

// The application object holds both choices, as it holds the palette.
constexpr const char* scheme_property = "ninefold.scheme";
constexpr const char* still_property = "ninefold.still";

const Theme light_theme{
    .scheme = Scheme::light,
    .window = 0xF5F4F0,
    .card = 0xFFFFFF,
    .text = 0x1B1D29,
    .quiet = 0x565A6C,
    .thin_line = 0xDAD9D3,
    .box_line = 0x2A2D3E,
    .accent = 0x4046D8,
    .on_accent = 0xFFFFFF,
    .peers = 0xF0F1FB,
    .same_digit = 0xDCDEFB,
    .selection = 0xC3C7FA,
    .wrong = 0xBE2A2E,
    .wrong_ground = 0xFCE7E7,
    .good = 0x14753F,
    .others = {0xB85300, 0x00786C, 0xA9348A, 0x0B6BA8, 0x5C7000, 0x7A3FC4, 0xB3304F, 0x84620A,
               0x2B7A2B, 0x4F6480, 0x8C4A2F, 0x00727F, 0x8E3AA8, 0x6B6A3A, 0x2F56A6, 0x86506A},
};

const Theme dark_theme{
    .scheme = Scheme::dark,
    .window = 0x14151D,
    .card = 0x1E202B,
    .text = 0xECEDF4,
    .quiet = 0xAEB2C6,
    .thin_line = 0x343748,
    .box_line = 0xA9ADC4,
    .accent = 0x9CA1FF,
    .on_accent = 0x14151D,
    .peers = 0x262939,
    .same_digit = 0x353A66,
    .selection = 0x3E4488,
    .wrong = 0xFF8F8F,
    .wrong_ground = 0x4A2529,
    .good = 0x5FD394,
    .others = {0xFFA45C, 0x4FD1C1, 0xF08AD4, 0x6CC0F5, 0xB9D45A, 0xC6A0FA, 0xFA8FA6, 0xE8C55A,
               0x82D682, 0xA5B8D4, 0xE0A58C, 0x62D2E3, 0xDD9AF2, 0xC9C795, 0x8FB0F7, 0xD9A8C0},
};

const Theme contrast_theme{
    .scheme = Scheme::contrast,
    .window = Qt::black,
    .card = Qt::black,
    .text = 0xFFFFFF,
    .quiet = 0xE6E6E6,
    .thin_line = 0x9A9A9A,
    .box_line = 0xFFFFFF,
    .accent = 0xFFE14D,
    .on_accent = Qt::black,
    .peers = 0x1C1C28,
    .same_digit = 0x123C6E,
    .selection = 0x0A3AAE,
    .wrong = 0xFFA8A8,
    .wrong_ground = 0x520000,
    .good = 0x6BFFA8,
    .others = dark_theme.others,
};

const Theme print_theme{
    .scheme = Scheme::print,
    .window = 0xFFFFFF,
    .card = 0xFFFFFF,
    .text = Qt::black,
    .quiet = 0x404040,
    .thin_line = 0x707070,
    .box_line = Qt::black,
    .accent = Qt::black,
    .on_accent = 0xFFFFFF,
    .peers = 0xEEEEEE,
    .same_digit = 0xE0E0E0,
    .selection = 0xCCCCCC,
    .wrong = Qt::black,
    .wrong_ground = 0xFFFFFF,
    .good = Qt::black,
    .others = light_theme.others,
};

/// For what Qt paints itself: text fields, menus and scroll bars.
QPalette palette_of(const Theme& colours) {
  QPalette palette(colours.card, colours.window);
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                          QPalette::HighlightedText, QPalette::ToolTipText}) {
    palette.setColor(role, colours.text);
    palette.setColor(QPalette::Disabled, role, colours.quiet);
  }
  palette.setColor(QPalette::Base, colours.card);
  palette.setColor(QPalette::ToolTipBase, colours.card);
  palette.setColor(QPalette::PlaceholderText, colours.quiet);
  palette.setColor(QPalette::Highlight, colours.selection);
  return palette;
}

}  // namespace

QColor Theme::racer(int index, int own) const {
  if (index == own) {
    return accent;
  }
  const int among_others = own >= 0 && index > own ? index - 1 : index;
  return others[among_others % others.size()];
}

const Theme& theme(Scheme scheme) {
  switch (scheme) {
    case Scheme::light: break;
    case Scheme::dark: return dark_theme;
    case Scheme::contrast: return contrast_theme;
    case Scheme::print: return print_theme;
  }
  return light_theme;
}

const Theme& theme() {
  const auto* application = QCoreApplication::instance();
  return application ? theme(static_cast<Scheme>(application->property(scheme_property).toInt()))
                     : light_theme;
}

void apply_theme(Scheme scheme) {
  QCoreApplication::instance()->setProperty(scheme_property, static_cast<int>(scheme));
  QApplication::setFont(font_for(Type::body));
  QApplication::setPalette(palette_of(theme()));
  QToolTip::setPalette(QApplication::palette());
  for (QWidget* window : QApplication::topLevelWidgets()) {
    window->update();
  }
}

bool motion_allowed() {
  return !QCoreApplication::instance()->property(still_property).toBool();
}

void allow_motion(bool allowed) {
  QCoreApplication::instance()->setProperty(still_property, !allowed);
}

QColor blend(const QColor& from, const QColor& to, float share) {
  return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                          std::lerp(from.greenF(), to.greenF(), share),
                          std::lerp(from.blueF(), to.blueF(), share));
}

}  // namespace ninefold::desktop
