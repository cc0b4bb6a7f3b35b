#include "client/desktop/language/language.hpp"

#include <QDialogButtonBox>
#include <QLocale>
#include <QPushButton>

#include "client/desktop/language/text.hpp"
#include "tests/unit/desktop/language/in_german.hpp"

namespace ninefold::desktop {
namespace {

TEST(Language, TheFirstWishThatNinefoldSpeaksWins) {
  EXPECT_EQ(language_for({"de-AT", "en"}), Language::german);
  EXPECT_EQ(language_for({"en-GB", "de"}), Language::english);
  EXPECT_EQ(language_for({"gsw-CH", "de-Latn-CH", "en"}), Language::german);
  EXPECT_EQ(language_for({"fr-FR", "system", "C"}), Language::english);
  EXPECT_EQ(language_for({}), Language::english);
}

TEST(Language, GermanIsLabelledAsAModelsWork) {
  EXPECT_THAT(language_text(Language::german).toStdString(),
              testing::HasSubstr("model-translated"));
}

TEST(Language, EnglishHasItsPlurals) {
  speak(Language::english);
  EXPECT_EQ(Text::tr("%n mistake(s)", nullptr, 1).toStdString(), "1 mistake");
  EXPECT_EQ(Text::tr("%n mistake(s)", nullptr, 2).toStdString(), "2 mistakes");
}

TEST_F(InGerman, QtsOwnButtonsAndNumbersFollow) {
  const QDialogButtonBox buttons(QDialogButtonBox::Cancel);
  EXPECT_EQ(buttons.button(QDialogButtonBox::Cancel)->text().toStdString(), "Abbrechen");
  EXPECT_EQ(QLocale().toString(2.5).toStdString(), "2,5");
}

TEST_F(InGerman, GoingBackToEnglishLeavesNoGerman) {
  EXPECT_EQ(Text::tr("Undo").toStdString(), "Rückgängig");
  speak(Language::english);
  EXPECT_EQ(Text::tr("Undo").toStdString(), "Undo");
  EXPECT_EQ(translated("no puzzle found").toStdString(), "no puzzle found");
  EXPECT_EQ(QCoreApplication::translate("QPlatformTheme", "Cancel").toStdString(), "Cancel");
}

}  // namespace
}  // namespace ninefold::desktop
