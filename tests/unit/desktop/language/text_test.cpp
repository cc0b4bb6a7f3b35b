#include "client/desktop/language/text.hpp"

#include <QFile>
#include <QXmlStreamReader>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "engine/formats/reader.hpp"
#include "engine/generator/specification.hpp"
#include "engine/solver/solver.hpp"
#include "tests/unit/desktop/language/in_german.hpp"

namespace ninefold::desktop {
namespace {

namespace fs = std::filesystem;

std::string german_for(std::string_view english) {
  return translated(english).toStdString();
}

std::string bytes_of(const fs::path& file) {
  return (std::ostringstream() << std::ifstream(file, std::ios::binary).rdbuf()).str();
}

void collect_faults(const std::string& text, std::set<std::string>& faults) {
  std::istringstream stream(text);
  formats::Reader reader(stream);
  while (const auto entry = reader.next()) {
    if (!entry->puzzle) {
      faults.insert(entry->puzzle.error().message);
    } else if (const auto clash = first_clash(*entry->puzzle)) {
      faults.insert(*clash);
    }
  }
}

void expect_all_german(const std::set<std::string>& sentences, std::size_t at_least) {
  EXPECT_GE(sentences.size(), at_least);
  for (const std::string& english : sentences) {
    EXPECT_EQ(english_left(translated(english), english), "") << german_for(english);
  }
}

TEST_F(InGerman, ACauseIsTranslatedInsideItsSentence) {
  EXPECT_EQ(german_for("line 3: cell r2c7 is in two cages"),
            "Zeile 3: Feld Z2S7 liegt in zwei Käfigen");
  EXPECT_EQ(german_for("two Bs in the rising diagonal"),
            "die B steht zweimal in der steigenden Diagonale");
}

TEST_F(InGerman, OfTwoPatternsThatFitTheOneThatExplainsMoreWins) {
  // "line %1 has %2 cells; a %3×%4 puzzle has %5" fits too.
  EXPECT_EQ(german_for("line 3: row 2 has 8 cells; a row of a 9×9 puzzle has 9"),
            "Zeile 3: Gitterzeile 2 hat 8 Felder; eine Zeile eines 9×9-Rätsels hat 9");
}

TEST_F(InGerman, TheUsersOwnTextIsKeptAsItIs) {
  for (const std::string name : {"no puzzle found", "row 1", "%1 %L2 %n", "Größe 数独"}) {
    EXPECT_EQ(german_for(name + " was written by a newer version of Ninefold."),
              name + " wurde von einer neueren Version von Ninefold geschrieben.");
  }
}

TEST_F(InGerman, AnUnknownSentenceStaysWholeAndEnglish) {
  for (const std::string english : {"", "races are closed tonight", "row boats", "line 3:", "%1"}) {
    EXPECT_EQ(german_for(english), english);
  }
}

TEST_F(InGerman, ASentenceNestedWithoutEndIsTranslatedOnlySoFar) {
  const QString endless = QString("line 1: ").repeated(500) + "no puzzle found";
  EXPECT_EQ(translated(endless.toStdString()).count("Zeile"), 4);
}

TEST_F(InGerman, NoPatternOfTheCatalogueHidesAnother) {
  QFile file(NINEFOLD_SOURCE "/client/desktop/language/ninefold_de.ts");
  ASSERT_TRUE(file.open(QIODevice::ReadOnly));
  const auto filled = [](QString text) {
    return text.replace(QRegularExpression("%L?([1-9])"), "1\\1").toStdString();
  };
  std::string english;
  int checked = 0;
  for (QXmlStreamReader xml(&file);
       !xml.atEnd() && !(xml.isEndElement() && xml.name() == u"context");) {
    xml.readNext();
    if (xml.isStartElement() && xml.name() == u"source") {
      english = filled(xml.readElementText());
    } else if (xml.isStartElement() && xml.name() == u"translation") {
      EXPECT_EQ(german_for(english), filled(xml.readElementText()));
      ++checked;
    }
  }
  EXPECT_GT(checked, 200);
}

TEST_F(InGerman, NoFaultOfADamagedPuzzleFileKeepsAnEnglishWord) {
  std::set<std::string> faults;
  for (const auto& file : fs::directory_iterator(NINEFOLD_SOURCE "/tests/compat/formats")) {
    const std::string whole = bytes_of(file);
    for (std::size_t at = 0; at < whole.size(); at += 1 + whole.size() / 100) {
      collect_faults(whole.substr(0, at), faults);
      for (const char* damage : {"", "7", "77", "?"}) {
        collect_faults(std::string(whole).replace(at, 1, damage), faults);
      }
    }
  }
  expect_all_german(faults, 100);
}

TEST_F(InGerman, NoRefusalOfTheOutsideSamplesKeepsAnEnglishWord) {
  const fs::path folder = NINEFOLD_TEST_DATA "/formats/refuse";
  if (!fs::exists(folder)) {
    GTEST_SKIP() << folder << " is missing";
  }
  std::set<std::string> faults;
  for (const auto& file : fs::directory_iterator(folder)) {
    collect_faults(bytes_of(file), faults);
  }
  expect_all_german(faults, 5);
}

TEST_F(InGerman, NoRefusalOfTheGeneratorKeepsAnEnglishWord) {
  std::set<std::string> refusals;
  const auto ask = [&refusals](const Specification& specification) {
    if (const auto checked = check(specification); !checked) {
      refusals.insert(checked.error().message);
    }
  };
  for (const int size : all_sizes) {
    for (const Variant variant : all_variants) {
      for (const Level level : all_levels) {
        for (const int clues : {2, 22, 300}) {
          ask({size, variant, level, Symmetry::rotate90, clues});
        }
        ask({.size = size, .variant = variant, .level = level, .minimal = true});
        ask({.size = size,
             .variant = variant,
             .level = level,
             .technique = Technique::hidden_cage});
      }
    }
  }
  expect_all_german(refusals, 40);
}

}  // namespace
}  // namespace ninefold::desktop
