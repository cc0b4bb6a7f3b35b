#include "client/desktop/theme/theme.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <gtest/gtest.h>

#include "client/desktop/theme/fonts.hpp"
#include "client/desktop/theme/wording.hpp"
#include "tests/support/qt/find.hpp"

namespace ninefold::desktop {
namespace {

using namespace std::chrono_literals;

/// As WCAG 2 defines it.
double contrast(const QColor& one, const QColor& other) {
  const auto linear = [](double c) {
    return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
  };
  const auto luminance = [&](const QColor& c) {
    return 0.2126 * linear(c.redF()) + 0.7152 * linear(c.greenF()) + 0.0722 * linear(c.blueF());
  };
  const auto [dark, light] = std::ranges::minmax({luminance(one), luminance(other)});
  return (light + 0.05) / (dark + 0.05);
}

TEST(Theme, EveryInkKeepsItsContrastOnEveryGround) {
  for (const Scheme scheme : {Scheme::light, Scheme::dark, Scheme::contrast}) {
    const Theme& t = theme(scheme);
    for (const QColor& racer : t.others) {
      EXPECT_GE(contrast(racer, t.card), 4.5) << racer.name().toStdString();
      EXPECT_GE(contrast(racer, t.on_accent), 4.5) << racer.name().toStdString();
    }
    for (const QColor& ink : {t.text, t.quiet, t.accent, t.wrong, t.good}) {
      for (const QColor& ground : {t.window, t.card, t.on_accent}) {
        EXPECT_GE(contrast(ink, ground), 4.5) << ink.name().toStdString();
      }
    }
    EXPECT_GE(contrast(t.wrong, t.wrong_ground), 4.5);
  }
}

TEST(Theme, HighContrastKeepsSevenToOneEvenInASelectedCell) {
  const Theme& t = theme(Scheme::contrast);
  for (const QColor& ground : {t.card, t.peers, t.same_digit, t.selection}) {
    for (const QColor& ink : {t.text, t.quiet, t.accent}) {
      EXPECT_GE(contrast(ink, ground), 7) << ground.name().toStdString();
    }
  }
  EXPECT_GE(contrast(t.thin_line, t.card), 7);
}

TEST(Theme, SixteenRacersHaveSixteenColoursForARacerAndForAWatcher) {
  for (const int own : {-1, 0, 7, 15}) {
    std::set<QRgb> colours;
    for (int seat = 0; seat < 16; ++seat) {
      colours.insert(theme().racer(seat, own).rgb());
    }
    EXPECT_EQ(colours.size(), 16U) << own;
  }
}

TEST(Theme, AClockKeepsItsWidthAsItRuns) {
  const QFont font = font_for(Type::display);
  EXPECT_EQ(figures_width(font, "1:11"), figures_width(font, "8:40"));
}

TEST(Wording, TimesAreRoundedDownAndNeverNegative) {
  EXPECT_EQ(clock_text(59'999ms), "0:59");
  EXPECT_EQ(clock_text(1h + 3min + 2s), "1:03:02");
  EXPECT_EQ(precise_clock_text(222'799ms), "3:42.7");
  EXPECT_EQ(precise_clock_text(-1'500ms), "0:00.0");
}

TEST(Wording, OrdinalsKnowTheTeens) {
  QStringList places;
  for (const int place : {1, 2, 3, 4, 11, 12, 13, 21, 112}) {
    places << ordinal(place);
  }
  EXPECT_EQ(places.join(' '), "1st 2nd 3rd 4th 11th 12th 13th 21st 112th");
}

}  // namespace
}  // namespace ninefold::desktop
