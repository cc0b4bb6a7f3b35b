#pragma once

#include <QRegularExpression>
#include <QSet>
#include <string>

#include <gmock/gmock.h>

#include "client/desktop/language/language.hpp"

namespace ninefold::desktop {

class InGerman : public testing::Test {
protected:
  void SetUp() override { speak(Language::german); }
  void TearDown() override { speak(Language::english); }
};

/// The words that a translation has kept from its original, apart from those in quotes and those
/// that are German too.
inline std::string english_left(const QString& german, const std::string& english) {
  static const QRegularExpression quoted("„[^“]*“|'[^']*'|ninefold://\\S*");
  static const QRegularExpression word(R"(\b(r\d+c\d+|\p{L}{2,})\b)",
                                       QRegularExpression::UseUnicodePropertiesOption);
  static const QSet<QString> shared{"in",   "In",       "so",         "also",   "CSV",
                                    "ID",   "JSON",     "MiB",        "PDF",    "XML",
                                    "Solo", "Ninefold", "OpenSudoku", "minimal"};
  const auto words_of = [](const QString& text) {
    QSet<QString> words;
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
      words << match.captured();
    }
    return words;
  };
  const QSet<QString> kept =
      words_of(QString(german).remove(quoted)) & words_of(QString::fromStdString(english));
  return (kept - shared).values().join(' ').toStdString();
}

}  // namespace ninefold::desktop
