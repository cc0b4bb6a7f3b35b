#include "client/desktop/visit/storage.hpp"

#include <QTest>
#include <fstream>

#include <gtest/gtest.h>

#include "tests/support/temporary_folder.hpp"

namespace ninefold::desktop {
namespace {

Storage storage_in(const std::filesystem::path& folder) {
  return {client::Memory(folder), QString::fromStdString(folder / "desktop.ini")};
}

TEST(Storage, OpensTheSettingsOfVersionOne) {
  const test::TemporaryFolder folder;
  std::filesystem::copy_file(NINEFOLD_SOURCE "/tests/compat/desktop/desktop-1.ini",
                             folder.path() / "desktop.ini");
  EXPECT_EQ(storage_in(folder.path()).preferences(),
            (Preferences{Appearance::dark, false, Level::expert}));
}

TEST(Storage, AThemeForOneRunIsNotSavedWithOtherChoices) {
  const test::TemporaryFolder folder;
  {
    Storage storage = storage_in(folder.path());
    storage.override_appearance(Appearance::dark);
    storage.prefer({.appearance = Appearance::dark, .level = Level::hard});
  }
  EXPECT_EQ(storage_in(folder.path()).preferences(), (Preferences{.level = Level::hard}));
}

TEST(Storage, AWriteThatFailsIsReportedAndTheChoiceStillHolds) {
  const test::TemporaryFolder folder;
  std::ofstream(folder.path() / "file") << "not a folder";
  Storage storage = storage_in(folder.path() / "file");
  QString trouble;
  storage.on_trouble([&](const QString& sentence) { trouble = sentence; });
  storage.prefer({.level = Level::easy});
  EXPECT_TRUE(QTest::qWaitFor([&] { return trouble.contains("desktop.ini"); }, 60'000));
  EXPECT_EQ(storage.preferences().level, Level::easy);
}

}  // namespace
}  // namespace ninefold::desktop
